import pytest
from django.test import Client

from lobby.access import blocks
from lobby.access.models import SiteSettings
from lobby.matches import consent, handover, records, states
from lobby.matches.models import Match
from lobby.matches.moves import make_move
from lobby.matches.starting import seed_of
from lobby.notes.models import Note
from lobby.refusals import Conflict, Forbidden, NotFound
from tests import cast


@pytest.fixture
def match(ada, ben):
    return cast.match(ada, ben, position=cast.SHORT_GAME, rated=False)


def agree(match, who):
    consent.answer(match, who, states.load(match).proposal.id, agrees=True)


def hand_over(match, holder, newcomer, *others):
    handover.ask_for_seat(match, newcomer, handover.offer(match, holder))
    for who in others:
        agree(match, who)


def test_a_guest_takes_over_by_link_and_the_old_holder_only_watches(match, ada, ben):
    here, own, guest = f"/matches/{match}/", cast.client_of(ada), Client()
    own.post(f"{here}notes/", {"text": "Ben bluffs"})
    seed = seed_of(*states.read(match))
    link = own.post(f"{here}hand-over/", follow=True).context["link"]
    guest.post(link, {"guest_name": "Dora"})
    assert "circle 4" not in guest.get(here).text
    assert "Let Guest-Dora play on for Ada?" in cast.client_of(ben).get(here).text

    agree(match, ben)

    assert ["circle 4" in it.get(here).text for it in (guest, own)] == [True, False]
    assert not Note.objects.exists()
    assert Client().get(link).status_code == 404
    assert own.post(f"{here}move/", {"move": "market", "version": 0}).status_code == 403
    guest.post(f"{here}move/", {"move": "circle 3", "version": 0})
    cast.move(match, ben, "forfeit")
    record = records.record_of(match)
    assert (record["names"], record["result"]) == (["Guest-Dora", "Ben"], [1, 2])
    assert record["seed"] == seed
    assert "Guest-Dora took over a seat during the match." in own.get(here).text


def test_an_offer_by_name_is_for_nobody_else_and_can_be_withdrawn(match, ada, cy):
    token = handover.offer(match, ada, cy)
    with pytest.raises(Forbidden):
        handover.ask_for_seat(match, cast.player("Dora"), token)
    handover.ask_for_seat(match, cy, token)
    handover.withdraw_offer(match, ada)
    assert states.load(match).proposal is None
    with pytest.raises(NotFound):
        handover.ask_for_seat(match, cy, token)


def test_nobody_gets_to_see_two_hands(match, ada, ben, cy):
    with pytest.raises(Conflict, match="already has a seat"):
        hand_over(match, ada, ben)
    hand_over(match, ada, cy, ben)
    with pytest.raises(Conflict, match="another hand"):
        hand_over(match, ben, ada)
    hand_over(match, cy, ada, ben)
    assert states.load(match).chairs[0].name == "Ada"


def test_a_block_made_while_the_others_decide_still_holds(match, ada, ben, cy):
    hand_over(match, ada, cy)
    blocks.block(cy, ben)
    with pytest.raises(Forbidden, match="cannot take this seat"):
        agree(match, ben)


def test_no_guest_gets_in_where_guests_may_not_play(match, ada):
    link = f"/matches/{match}/take-over/{handover.offer(match, ada)}/"
    SiteSettings.objects.update_or_create(pk=1, defaults={"allows_guests": False})
    assert Client().post(link).status_code == 403


def test_a_rated_seat_stays_with_its_player(match, ada):
    Match.objects.update(is_rated=True)
    with pytest.raises(Conflict, match="friendly"):
        handover.offer(match, ada)


def test_the_newcomers_move_is_not_taken_for_the_old_holders(match, ada, ben, cy):
    make_move(match, ada, "market", 0, "1")
    cast.move(match, ben, "market")
    hand_over(match, ada, cy, ben)
    assert make_move(match, cy, "market", 2, "1").version == 3

import pytest

from lobby.access.blocks import block
from lobby.access.models import Penalty, Sanction
from lobby.accounts.models import Player, player_banned
from lobby.matches import ready_check, seating, states
from lobby.matches.deal import Ticket
from lobby.matches.models import Seat
from lobby.matches.rematch import ask_for_rematch, decline_rematch
from lobby.moderation import bans
from lobby.notifications import notices
from lobby.profiles.deletion import delete_account
from lobby.refusals import Conflict, Forbidden
from tests import cast

IS_OFF = "Your rematch at Whot is off, as not everyone could play."


def finished(*seated, **plan):
    match_id = cast.match(*seated, **plan)
    for who in seated[:-1]:
        cast.move(match_id, who, "forfeit")
    return match_id


def ask(match_id, player):
    return ask_for_rematch(match_id, player, Ticket.new(), "word")


def told(player):
    return [notice.text for notice in notices.of(player) if "rematch" in notice.text]


def ban(player):
    Player.objects.filter(pk=player.pk).update(is_active=False)
    player_banned.send(Player, player=player)


def test_when_three_ask_one_rematch_starts_and_spectators_can_follow(ada, ben, cy, client):
    match_id = finished(ada, ben, cy)
    rematch = ask(match_id, ada)
    with pytest.raises(Forbidden, match="kept for other players"):
        seating.join(rematch, cast.player("Di"))
    watched = client.get(f"/matches/{rematch}/").text
    assert ("Waiting for Ben and Cy." in watched, "/join/" in watched) == (True, False)
    assert ask(match_id, ben) == ask_for_rematch(match_id, cy, Ticket(rematch), "seen") == rematch
    assert states.load(rematch).status == "playing"
    assert f'href="/matches/{rematch}/"' in client.get(f"/matches/{match_id}/").text
    # Ben chose his word for a table that was never opened.
    words = Seat.objects.filter(match=rematch).order_by("arrival").values_list("word", flat=True)
    assert list(words) == ["word", "", "seen"]


def test_a_live_rematch_waits_for_the_one_who_asked_first(ada, ben):
    match_id = finished(ada, ben, pace="live")
    ask(match_id, ada)
    rematch = ask(match_id, ben)
    assert states.load(rematch).status == "open"
    ready_check.answer(rematch, ada)
    assert states.load(rematch).status == "playing"


@pytest.mark.parametrize("cause", ["declines", "banned", "deleted", "blocks", "silent"])
def test_the_company_is_told_when_a_rematch_falls_through(ada, ben, cy, wait, cause):
    match_id = finished(ada, ben, cy, pace="live")
    rematch = ask(match_id, ada)
    match cause:
        case "declines":
            decline_rematch(match_id, cy)
        case "banned":
            ban(cy)
        case "deleted":
            delete_account(cy)
        case "blocks":
            block(ada, cy)
            ask(match_id, cy)
    wait(minutes=5 if cause == "silent" else 0)
    wait(seconds=1)

    assert states.load(rematch).status == "aborted"
    assert told(ada) == told(ben) == [IS_OFF]
    assert states.load(match_id).rematch_id == ""


def test_the_invited_are_told_when_the_one_who_asked_is_banned(ada, ben, cy, wait):
    match_id = finished(ada, ben, cy)
    ask(match_id, ada)
    Sanction.objects.create(player=ada, penalty=Penalty.BAN, reason="Rude")
    bans.settle_seats(ada)
    wait(seconds=1)
    assert told(ben) == told(cy) == [IS_OFF]
    assert states.load(match_id).rematch_id == ""


def test_a_rematch_with_one_who_has_gone_is_refused_at_once(ada, ben):
    match_id = finished(ada, ben)
    ban(ben)
    with pytest.raises(Conflict, match="Ben can no longer play"):
        ask(match_id, ada)


def test_one_who_is_blocked_sees_only_a_rematch_that_goes_unanswered(ada, ben, wait):
    match_id = finished(ada, ben, pace="live")
    block(ben, ada)
    with pytest.raises(Conflict, match="You have blocked Ada"):
        ask(match_id, ben)
    assert states.load(ask(match_id, ada)).kept_for == {ben.pk: "Ben"}
    wait(minutes=5)
    assert (told(ada), told(ben)) == ([IS_OFF], [])


def test_a_block_looks_like_a_no_to_one_who_sits_down_on_the_rematchs_own_page(ada, ben, cy):
    match_id = finished(ada, ben, cy)
    block(cy, ben)
    rematch = ask(match_id, ada)
    ask(match_id, cy)
    assert seating.join(rematch, ben).status == "aborted"

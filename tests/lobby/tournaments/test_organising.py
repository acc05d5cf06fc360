from datetime import timedelta

import pytest
from django.utils import timezone

import games
from games.core.chance import Chance
from lobby.accounts.guests import guest_signed_in, new_guest
from lobby.accounts.models import Player
from lobby.matches.models import Match, Seat
from lobby.notifications.models import Notice
from lobby.ratings.models import Rating
from lobby.refusals import Conflict, Forbidden, Invalid, TooFast
from lobby.tournaments import entries, organising, personal_data, states
from lobby.work import queue
from tests import cast
from tests.lobby.tournaments.running import (
    field,
    match_of,
    organised,
    play_out,
    play_round,
    points,
    started,
    status,
    tables,
)


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ({"name": " \0"}, "1 to 80 characters"),
        ({"game": "chess"}, "chess"),
        ({"table_size": 40}, "not 40"),
        ({"pace": "untimed"}, "live or by turn"),
        ({"rounds": 31}, "1 to 30 rounds"),
        ({"format": "league", "rounds": 3}, "Only a Swiss or a series"),
        ({"format": "league", "most_entrants": 33}, "from 2 to 32 entrants"),
        ({"most_entrants": 1025}, "from 2 to 1,024 entrants"),
        ({"game": "catan", "options": {"nonsense": 1}}, "nonsense"),
        ({"starts_at": timezone.now() - timedelta(days=1)}, "in the future"),
    ],
)
def test_a_plan_that_cannot_work_is_refused_with_its_cause(ada, plan, why):
    with pytest.raises(Invalid, match=why):
        organised(ada, **plan)


def test_a_member_organises_ten_at_most_and_a_guest_none(ada):
    for _ in range(10):
        organised(ada)
    with pytest.raises(TooFast, match="10 unfinished tournaments"):
        organised(ada)
    with pytest.raises(Forbidden, match="Only members"):
        organised(new_guest())


def test_it_starts_at_its_time_and_seeds_by_the_ratings_of_that_moment(ada, ben, cy, wait):
    cup = organised(ada, [ada, ben, cy], starts_at=timezone.now() + timedelta(hours=1))
    Rating.objects.create(player=cy, game="whot", mu=40)
    Rating.objects.create(player=ben, game="nou", mu=50)
    wait(minutes=59)
    assert status(cup) == "open"
    wait(minutes=1)
    Rating.objects.create(player=ben, game="whot", mu=50)
    state = states.load(cup)
    assert [it.player for it in state.entrants.values()] == [cy, ada, ben]
    assert [it.player for it in state.rounds[0].byes] == [ben]
    assert "You have a bye in round 1 of “Cup”." in map(str, Notice.objects.filter(player=ben))


def test_with_too_few_at_its_time_all_are_told_and_the_organiser_has_a_day(ada, ben, cy, wait):
    soon = timezone.now() + timedelta(hours=1)
    saved, lost = (organised(ada, [ben], starts_at=soon) for _ in range(2))
    wait(hours=1)
    assert {it.player for it in Notice.objects.all() if "Too few" in it.text} == {ada, ben}
    entries.join(saved, cy)
    organising.start(saved, ada)
    wait(days=1)
    assert (status(saved), status(lost)) == ("running", "cancelled")


def test_a_full_tournament_has_room_again_when_somebody_withdraws(ada, ben, cy):
    cup = organised(ada, [ada, ben, ben], most_entrants=2)
    with pytest.raises(Conflict, match="takes 2 entrants"):
        entries.join(cup, cy)
    entries.withdraw(cup, ben)
    entries.join(cup, cy)
    assert list(points(cup)) == ["Ada", "Cy"]


def test_only_a_swiss_takes_a_latecomer_who_plays_from_the_next_round(ada):
    players = field(3)
    with pytest.raises(Conflict, match="only a Swiss"):
        entries.join(started(ada, players, format="league"), ada)
    cup = started(ada, players)
    entries.join(cup, ada)
    play_round(cup)
    assert ada in [it.player for table in tables(cup) for it in table.entrants]


def test_a_deck_is_checked_on_joining_and_brought_to_the_table(ada, ben):
    gwent = games.get("gwent")
    deck = gwent.sample_setup(Chance.from_seed("1", "deck"))
    cup = organised(ada, [ben], game="gwent")
    with pytest.raises(Invalid):
        entries.join(cup, ada, {"deck": "no such card"})
    assert list(points(cup)) == ["Ben"]
    entries.join(cup, ada, deck)
    entries.join(cup, ada)
    organising.start(cup, ada)
    queue.run_due()
    assert Seat.objects.get(player=ada).setup == gwent.check_setup(deck)
    assert personal_data.export(ada)["tournaments"][0]["setup"] == gwent.check_setup(deck)
    personal_data.erase(ada)
    assert ada.entries.get().setup is None


def test_a_guest_plays_unless_it_is_rated_and_keeps_their_place_on_signing_in(ada, ben):
    guest = new_guest()
    with pytest.raises(Conflict, match="Only members"):
        organised(ada, [guest], rated=True)
    cup = started(ada, [ada, guest], format="series")
    guest_signed_in.send(Player, guest=guest, player=ben)
    play_round(cup)
    assert points(cup) == {"Ada": 1, "Ben": 0}
    assert match_of(cup, ben) == tables(cup)[0].match_id


@pytest.mark.parametrize(
    ("plan", "size"),
    [
        ({}, 6),
        ({"options": {"rules": "simple"}}, 4),
        ({"options": {"island": "standard"}}, 4),
        ({"most_entrants": 4}, 4),
        ({"table_size": 3}, 3),
    ],
)
def test_a_series_takes_as_many_as_its_options_seat_and_fewer_can_start_it(ada, plan, size):
    cup = started(ada, field(3), game="catan", format="series", **plan)
    tournament, match = states.load(cup).tournament, Match.objects.get()
    assert (tournament.table_size, tournament.most_entrants) == (size, size)
    assert (match.is_rated, games.restore_json(match.snapshot).view(None)["island"]) == (
        True,
        "standard",
    )


def test_nobody_joins_a_swiss_in_its_last_round(ada):
    cup = started(ada, field(2), rounds=1)
    with pytest.raises(Conflict, match="last round has begun"):
        entries.join(cup, ada)


def test_a_deck_holds_from_the_start_unless_it_has_become_illegal(ada, ben, cy):
    cup = organised(ada, [ada, ben, cy], game="gwent", format="league")
    organising.start(cup, ada)
    with pytest.raises(Conflict, match="what you brought"):
        entries.join(cup, ada, {"deck": "legion"})
    ada.entries.update(setup={"deck": "one that a release took away"})
    queue.run_due()
    assert states.load(cup).entrant_of(ada).presence == "absent"
    assert 'id="new-setup"' in cast.client_of(ada).get(f"/tournaments/{cup}/").text

    entries.join(cup, ada, {"deck": "legion"})
    play_out(cup)

    assert Seat.objects.get(player=ada).setup == games.get("gwent").check_setup({"deck": "legion"})

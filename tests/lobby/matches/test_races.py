"""Real threads on real connections, so these show that the database's locks hold."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.utils import timezone

from lobby.matches import deadlines, seating, states
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Move, Seat
from lobby.matches.moves import make_move
from lobby.matches.opening import Plan, open_table
from lobby.matches.rematch import ask_for_rematch
from lobby.refusals import Conflict, Refusal, Stale
from lobby.work import heartbeat, queue
from lobby.work.tasks import BOTS
from tests import cast

pytestmark = pytest.mark.django_db(transaction=True)


def race(*calls):
    """Each call's result, or the refusal that it met."""
    start = threading.Barrier(len(calls))

    def run(call):
        try:
            connection.ensure_connection()
            start.wait()
            return call()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def test_of_many_who_race_for_the_last_seat_one_gets_it(ada):
    match = open_table(ada, Plan(game="whot", players=2)).id
    racers = [cast.player(f"Racer{number}") for number in range(6)]

    outcomes = race(*(partial(seating.join, match, racer) for racer in racers))

    refusals = [str(it) for it in outcomes if isinstance(it, Conflict)]
    assert refusals == ["The last seat has been taken, and the game has started."] * 5
    assert sorted(Seat.objects.values_list("number", flat=True)) == [0, 1]


def test_one_key_sent_many_times_at_once_makes_one_move(ada, ben):
    match = cast.match(ada, ben)

    outcomes = race(*[partial(make_move, match, ada, "market", 0, "k")] * 6)

    assert [match_state.version for match_state in outcomes] == [1] * 6
    assert Move.objects.count() == 1


def test_of_different_moves_from_one_version_one_is_made(ada, ben):
    match = cast.match(ada, ben)

    outcomes = race(*(partial(make_move, match, ada, "market", 0, key) for key in "abcdef"))

    assert sum(isinstance(it, Stale) for it in outcomes) == 5
    assert Move.objects.count() == 1


def test_a_form_posted_twice_at_once_opens_one_table(ada):
    opening = partial(open_table, ada, Plan(game="nou", players=3), ticket=Ticket.new())

    first, second = race(opening, opening)

    assert first.id == second.id == Match.objects.get().pk


def test_three_who_ask_for_a_rematch_at_once_start_one(ada, ben, cy):
    match = cast.match(ada, ben, cy)
    for who in (ada, ben):
        cast.move(match, who, "forfeit")

    asked = race(*(partial(ask_for_rematch, match, it, Ticket.new(), "") for it in (ada, ben, cy)))

    rematch = Match.objects.exclude(pk=match).get()
    assert (asked, rematch.status) == ([rematch.pk] * 3, "playing")


def test_a_move_that_races_its_deadline_gives_one_outcome(ada, ben):
    for _ in range(5):
        match = cast.match(ada, ben, pace="live", timeout_forfeits=True)
        Seat.objects.filter(match=match, number=0).update(deadline=timezone.now() - timedelta(1))
        heartbeat.beat()
        ring = partial(deadlines.ring, match)

        moved, *_ = race(partial(make_move, match, ada, "market", 0, "k"), ring, ring)

        log = list(Move.objects.filter(match=match).values_list("text", flat=True))
        assert log == (["forfeit"] if isinstance(moved, Refusal) else ["market"])
        assert states.load(match).is_over == (log == ["forfeit"])


def test_workers_never_claim_the_same_job(ada):
    matches = {cast.match("casual", ada) for _ in range(8)}

    claimed = [job.subject for jobs in race(*[partial(queue.claim, BOTS, 3)] * 4) for job in jobs]

    assert sorted(claimed) == sorted(matches)

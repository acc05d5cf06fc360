"""Real threads, each with its own connection to the database."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from lobby.matches.models import Match
from lobby.matchmaking import seeking
from lobby.ratings.skill import FIRST_MU
from lobby.work.queue import run_due
from tests import cast

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(actions):
    barrier = Barrier(len(actions))

    def run(action):
        barrier.wait()
        try:
            action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        list(pool.map(run, actions))


def test_six_who_ask_at_the_same_moment_get_three_tables():
    players = [cast.player(f"P{number}") for number in range(6)]
    at_once([partial(seeking.ask, player, "whot", "turn") for player in players])
    assert list(Match.objects.values_list("status", flat=True)) == ["playing"] * 3
    assert [player.seats.count() for player in players] == [1] * 6


def test_matches_that_end_at_the_same_moment_are_all_rated(ada, ben):
    seatings = [(ada, ben), (ben, ada)] * 3
    at_once([partial(cast.move, cast.match(*it), it[0], "forfeit") for it in seatings])
    at_once([run_due] * 3)
    for rating in (ada.ratings.get(), ben.ratings.get()):
        shifts = [adjustment.mu_shift for adjustment in rating.adjustments.all()]
        assert rating.played == len(shifts) == 6
        assert rating.mu == pytest.approx(FIRST_MU + sum(shifts))

from datetime import timedelta

import pytest
from django.utils import timezone

from lobby.holidays import away
from lobby.matches import deadlines
from lobby.matches.models import Move, Seat
from lobby.refusals import Conflict, Invalid
from lobby.work import queue
from tests import cast

pytestmark = pytest.mark.usefixtures("wait")


def time_left(who):
    return Seat.objects.get(player=who).deadline - timezone.now()


def test_a_holiday_stops_the_clock_and_keeps_the_time_left(ada, ben, wait):
    match = cast.match(ada, ben, pace="turn", turn_seconds=3600)
    wait(minutes=45)

    cast.client_of(ada).post("/accounts/holiday/", {"days": 7})
    queue.run_due()
    wait(days=6)
    assert "On holiday until" in cast.client_of(ben).get(f"/matches/{match}/").text
    wait(days=1)

    assert (time_left(ada), Move.objects.count()) == (timedelta(minutes=15), 0)
    wait(minutes=15)
    assert Move.objects.exists()


def test_going_and_coming_back_never_refills_a_clock(ada, ben, wait):
    cast.match(ada, ben, pace="turn", turn_seconds=3600)
    for _ in range(3):
        wait(minutes=10)
        away.begin(ada, 1)
        queue.run_due()
        wait(hours=2)
        cast.client_of(ada).post("/accounts/holiday/end/")
        queue.run_due()
    assert time_left(ada) == timedelta(minutes=30)


def test_a_turn_that_begins_during_a_holiday_waits_for_its_end(ada, ben, wait):
    match = cast.match(ben, ada, pace="turn", turn_seconds=3600)
    away.begin(ada, 2)
    cast.move(match, ben, "market")
    wait(days=2)
    assert time_left(ada) == timedelta(hours=1)


def test_an_alarm_that_rings_before_the_holidays_job_times_nobody_out(ada, ben, wait):
    match = cast.match(ada, ben, pace="turn", turn_seconds=3600)
    wait(seconds=3599)
    away.begin(ada, 1)
    Seat.objects.filter(player=ada).update(deadline=timezone.now())
    deadlines.ring(match)
    assert not Seat.objects.get(player=ada).timed_out


def test_a_holiday_does_not_stop_a_live_clock(ada, ben):
    cast.match(ada, ben, pace="live", turn_seconds=10)
    away.begin(ada, 1)
    queue.run_due()
    assert time_left(ada) == timedelta(seconds=30)


def test_there_are_thirty_days_in_any_year(ada, wait):
    with pytest.raises(Invalid, match="30 days left"):
        away.begin(ada, 31)
    away.begin(ada, 30)
    with pytest.raises(Conflict):
        away.begin(ada, 1)

    wait(days=300)
    assert away.days_left(ada) == 0
    wait(days=75)
    assert away.days_left(ada) == 10


def test_days_not_taken_are_kept(ada, wait):
    away.begin(ada, 20)
    wait(days=5)
    away.end_early(ada)
    assert "25 of the year's 30 days left" in cast.client_of(ada).get("/accounts/").text

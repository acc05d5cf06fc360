from datetime import UTC, date, datetime, timedelta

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
    assert "On holiday for 1 more day" in cast.client_of(ben).get(f"/matches/{match}/").text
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
    assert away.time_left(ada) == timedelta()
    wait(days=75)
    assert away.time_left(ada) == timedelta(days=10)


def test_days_not_taken_are_kept(ada, wait):
    away.begin(ada, 20)
    wait(days=5)
    away.end_early(ada)
    assert "25 days left" in cast.client_of(ada).get("/accounts/").text


def test_a_short_holiday_costs_only_as_long_as_it_lasted(ada, wait):
    client = cast.client_of(ada)
    for span, left in (({"seconds": 8}, "30 days"), ({"hours": 2}, "29 days and 22 hours")):
        away.begin(ada, 30)
        wait(**span)
        away.end_early(ada)
        assert f"You have {left} left" in client.get("/accounts/").text

    rest = away.begin(ada, 30)
    assert rest.ends_at - rest.began_at == timedelta(days=30, hours=-2, seconds=-8)


@pytest.fixture
def in_berlin(ada, time_machine):
    time_machine.move_to(datetime(2030, 3, 29, 12, tzinfo=UTC), tick=False)
    ada.time_zone = "Europe/Berlin"
    ada.save()


def test_a_booked_holiday_runs_from_midnight_to_midnight(ada, ben, in_berlin, wait):
    wait()
    cast.match(ada, ben, pace="turn", turn_seconds=86400)
    cast.client_of(ada).post("/accounts/holiday/", {"days": 2, "first_day": "2030-03-30"})
    wait(hours=10)
    assert time_left(ada) == timedelta(hours=14)

    wait(hours=1)
    assert Seat.objects.get(player=ada).deadline is None
    wait(hours=47)  # The clocks went forward.
    assert time_left(ada) == timedelta(hours=13)


def test_a_cancelled_holiday_stops_no_clock_and_costs_nothing(ada, ben, in_berlin, wait):
    holiday = away.begin(ada, 30, date(2030, 4, 1))
    cancel = {"path": "/accounts/holiday/cancel/", "data": {"holiday": holiday.pk}}
    cast.client_of(ben).post(**cancel)
    assert away.time_left(ada) == timedelta()

    cast.client_of(ada).post(**cancel)
    wait(days=4)
    ada.refresh_from_db()
    assert (ada.away_until, away.time_left(ada)) == (None, timedelta(days=30))


def test_coming_back_early_keeps_a_later_booking(ada, in_berlin, wait):
    later = away.begin(ada, 3, date(2030, 4, 2))
    away.begin(ada, 2)
    away.end_early(ada)
    wait(days=4)
    ada.refresh_from_db()
    assert ada.away_until == later.ends_at
    with pytest.raises(Conflict, match="has begun"):
        away.cancel(ada, later.pk)


@pytest.mark.parametrize(
    ("first_day", "days", "why"),
    [
        ("2030-03-28", 1, "begins today"),
        ("9999-12-31", 1, "up to a year"),
        ("soon", 1, "year-month-day"),
        ("2030-04-09", 2, "already booked"),
        ("2030-08-01", 11, "10 days left"),
    ],
)
def test_a_booking_that_cannot_be_made_says_why(ada, in_berlin, first_day, days, why):
    away.begin(ada, 20, date(2030, 4, 10))
    form = {"days": days, "first_day": first_day}
    assert why in cast.client_of(ada).post("/accounts/holiday/", form, follow=True).text
    assert ada.holidays.count() == 1

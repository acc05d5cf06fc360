"""Ada is in Berlin, where it is 22:30 on a winter's evening. Ben is in Tokyo."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from lobby.holidays import away
from lobby.matches import clocks, consent, deadlines, rulings, states
from lobby.matches.models import Move, Seat
from lobby.matches.nights import Night
from lobby.matches.writing import changing
from lobby.notifications.models import Kind, Notice
from lobby.work import heartbeat, queue
from tests import cast

HOUR = timedelta(hours=1)
SLOW_GAME = {"hands": [["star 3"], ["star 4"]], "top": "circle 7", "draw": ["cross 3"] * 20}


def at(text):
    return datetime.fromisoformat(f"2030-{text}")


def deadline(who):
    return Seat.objects.get(player=who).deadline


@pytest.fixture
def start(ada, ben, wait, time_machine):
    time_machine.move_to(at("01-10 22:30+01:00").astimezone(UTC), tick=False)
    wait()
    for player, zone in ((ada, "Europe/Berlin"), (ben, "Asia/Tokyo")):
        player.time_zone = zone
        player.save()

    def start(**plan):
        plan = {"pace": "turn", "turn_seconds": 3600, "stops_at_night": None, **plan}
        return cast.match(ada, ben, position=SLOW_GAME, **plan)

    return start


@pytest.mark.parametrize(
    ("plan", "due"),
    [
        ({}, "01-11 08:30"),
        ({"stops_at_night": False}, "01-10 23:30"),
        ({"turn_seconds": 86400}, "01-11 22:30"),
        ({"turn_seconds": 86400, "stops_at_night": True}, "01-12 16:30"),
        ({"pace": "live", "turn_seconds": 600, "stops_at_night": True}, "01-10 23:00"),
    ],
)
def test_clocks_stop_at_night_at_paces_under_a_day_unless_the_host_says(ada, start, plan, due):
    start(**plan)
    assert deadline(ada) == at(f"{due}+01:00")


def test_each_clock_stops_in_its_own_players_night(ada, ben, start):
    cast.move(start(), ada, "market")
    assert deadline(ben) == at("01-11 09:00+09:00")


def test_time_runs_out_in_the_morning_after_one_warning(ada, start, wait):
    start()
    warnings = Notice.objects.filter(kind=Kind.TIME_IS_SHORT).current()
    wait(hours=9, minutes=44)
    assert not warnings.exists()
    wait(minutes=1)
    assert (warnings.count(), Move.objects.count()) == (1, 0)
    wait(minutes=15)
    assert Move.objects.exists()


def test_a_warning_in_the_evening_still_stands_in_the_morning(ada, start, wait):
    wait(minutes=-25)
    start()
    wait(minutes=45)
    [warning] = Notice.objects.filter(kind=Kind.TIME_IS_SHORT).current()
    wait(hours=9, minutes=12)
    assert list(Notice.objects.filter(kind=Kind.TIME_IS_SHORT).current()) == [warning]


def test_a_new_zone_or_night_counts_only_from_the_next_turn(ada, ben, start):
    match = start()
    form = {"time_zone": "UTC", "night_from": 21, "night_until": 5}
    cast.client_of(ada).post("/accounts/time/", form)
    for step in (lambda: away.begin(ada, 1), lambda: away.end_early(ada)):
        step()
        queue.run_due()
    assert deadline(ada) == at("01-11 08:30+01:00")

    cast.move(match, ada, "market")
    cast.move(match, ben, "market")
    assert deadline(ada) == at("01-11 06:00+00:00")


def test_a_night_of_over_ten_hours_is_refused(ada):
    page = cast.client_of(ada).post("/accounts/time/", {"night_from": 20, "night_until": 7})
    ada.refresh_from_db()
    assert "this one would last 11" in page.text
    assert ada.night_from == 23


def test_a_pause_keeps_the_time_on_the_clock_and_not_the_night(ada, start, wait):
    match = start()
    wait(hours=2)
    with changing(match) as change:
        rulings.pause(change)
    wait(hours=12)
    with changing(match) as change:
        rulings.resume(change)
    assert deadline(ada) == at("01-11 13:00+01:00")


def test_time_added_by_the_staff_is_not_lost_to_the_night(ada, start):
    with changing(start()) as change:
        clocks.add_time(change.seats[0], 15 * HOUR)
    assert deadline(ada) == at("01-12 08:30+01:00")


def test_a_shorter_pace_brings_nights_with_it(ada, ben, start):
    match = start(turn_seconds=86400)
    for player in (ada, ben):
        consent.ask_for_pace(match, player, "turn", 7200)
    assert deadline(ada) == at("01-11 09:30+01:00")


@pytest.mark.parametrize(("hours", "due"), [(3, "01-11 09:00"), (12, "01-11 11:30")])
def test_an_outage_gives_back_what_the_clock_lost(ada, start, time_machine, hours, due):
    start()
    time_machine.shift(hours * HOUR)
    heartbeat.beat()
    assert deadline(ada) == at(f"{due}+01:00")


def test_a_clock_set_back_to_the_afternoon_rings_before_the_night(ada, start, time_machine, wait):
    start()
    time_machine.shift(-5 * HOUR)
    heartbeat.beat()
    wait(minutes=59)
    assert (deadline(ada), Move.objects.count()) == (at("01-10 18:30+01:00"), 0)
    wait(minutes=1)
    assert Move.objects.exists()


def test_the_table_shows_the_time_on_the_clock_and_the_nights_ahead(ben, start):
    page = cast.client_of(ben).get(f"/matches/{start()}/").text
    assert 'data-nights="2030-01-10T22:00:00+00:00/2030-01-11T07:00:00+00:00"' in page
    assert ">1h 0m</time>" in page


@pytest.mark.parametrize(
    ("night", "evening", "due"),
    [
        (Night(23, 8, "Europe/Berlin"), "03-30 22:30+01:00", "03-31 08:30+02:00"),
        (Night(23, 8, "Europe/Berlin"), "10-26 22:30+02:00", "10-27 08:30+01:00"),
        (Night(2, 9, "Europe/Berlin"), "03-31 01:30+01:00", "03-31 09:30+02:00"),
        (Night(2, 3, "Europe/Berlin"), "03-31 01:30+01:00", "03-31 03:30+02:00"),
        (Night(22, 2, "Europe/Berlin"), "10-26 21:30+02:00", "10-27 02:30+02:00"),
    ],
)
def test_a_night_follows_the_wall_clock_through_daylight_saving(night, evening, due):
    assert night.after(at(evening), HOUR) == at(due)


def test_counting_forward_and_back_agree():
    dice = random.Random(1)
    zones = ["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Antarctica/Troll"]
    for _ in range(2000):
        hour = dice.randrange(24)
        night = Night(hour, (hour + dice.randint(1, 10)) % 24, dice.choice(zones))
        now = at("01-01 00:00+00:00") + dice.randrange(365 * 48) * HOUR / 2
        left = dice.randint(1, 200) * HOUR / 2
        due = night.after(now, left)
        assert night.time_left(now, due) == left == night.time_left(night.before(due, left), due)


def test_a_seat_that_was_taken_back_is_lost_only_by_three_more_timeouts(ada, ben, start, wait):
    match = start(stops_at_night=False)

    def is_lost_by_a_timeout():
        wait(hours=1)
        is_lost = bool(states.load(match).chairs[0].stand_in)
        cast.move(match, ben, "market")
        return is_lost

    assert [is_lost_by_a_timeout() for _ in range(2)] == [False, False]
    wait(hours=1)
    assert states.load(match).chairs[0].stand_in
    deadlines.take_back_seat(match, ada)
    cast.move(match, ben, "market")
    assert [is_lost_by_a_timeout() for _ in range(3)] == [False, False, True]

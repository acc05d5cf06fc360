"""The machine's clock is set back or ahead. `jump` does that, and no beat has found it yet."""

from datetime import timedelta

import pytest
from django.utils import timezone

from lobby.holidays import away
from lobby.matches import bots, states
from lobby.matches.models import Move, Seat
from lobby.work import heartbeat, queue, tasks
from lobby.work.models import Heartbeat, Job
from tests import cast

HOUR = timedelta(hours=1)
EITHER_WAY = pytest.mark.parametrize("size", [HOUR, -HOUR], ids=["ahead", "back"])
SLOW_GAME = {"hands": [["star 3"], ["star 4"]], "top": "circle 7", "draw": ["cross 3"] * 20}
CHORE = tasks.Task("chore")


@pytest.fixture
def jump(wait, time_machine):
    wait()
    return time_machine.shift


@pytest.fixture
def live(ada, ben, jump):
    """Ada is on turn, with 30 seconds and a reserve of 60."""
    plan = {"pace": "live", "turn_seconds": 30, "timeout_forfeits": True}
    return cast.match(ada, ben, position=SLOW_GAME, **plan)


@pytest.fixture
def done(monkeypatch):
    subjects = []
    monkeypatch.setitem(tasks.handlers, CHORE.kind, (CHORE, subjects.append))
    return subjects


def left(who):
    return (Seat.objects.get(player=who).deadline - timezone.now()).total_seconds()


@EITHER_WAY
def test_a_clock_keeps_its_time_left_and_runs_out_on_time(live, ada, jump, wait, size):
    wait(seconds=20)
    jump(size)
    queue.run_due()
    heartbeat.beat()

    assert left(ada) == 70
    wait(seconds=69)
    assert not states.load(live).is_over
    wait(seconds=1)
    assert states.load(live).result == [2, 1]


@EITHER_WAY
def test_a_move_before_the_next_beat_is_charged_only_the_time_that_it_took(
    live, ada, ben, jump, wait, size
):
    wait(seconds=40)
    jump(size)
    cast.move(live, ada, "market")
    heartbeat.beat()

    assert (Seat.objects.get(player=ada).reserve.total_seconds(), left(ben)) == (50, 90)
    wait(seconds=90)
    assert states.load(live).result == [1, 2]


@EITHER_WAY
def test_a_match_that_starts_before_the_next_beat_has_its_usual_time(ada, ben, jump, size):
    jump(size)
    cast.match(ada, ben, pace="live", turn_seconds=30)
    heartbeat.beat()
    assert left(ada) == 90


def test_downtime_is_still_given_back_after_the_clock_was_set_back(live, ada, jump):
    jump(-HOUR)
    heartbeat.beat()
    jump(timedelta(minutes=10))
    heartbeat.beat()
    assert left(ada) == 90


def test_a_quicker_turn_still_brings_the_alarm_forward(live, ada, ben, jump, wait):
    jump(-HOUR)
    heartbeat.beat()
    wait(seconds=80)
    cast.move(live, ada, "market")
    cast.move(live, ben, "market")
    wait(seconds=40)
    assert states.load(live).result == [2, 1]


@EITHER_WAY
def test_a_bot_makes_its_move(ada, jump, wait, settings, size):
    settings.BOT_PAUSE = 1
    cast.match("casual", ada, position=SLOW_GAME)
    jump(size)
    heartbeat.beat()
    wait(seconds=1)
    assert Move.objects.count() == 1


def test_a_bot_that_looked_just_before_the_beat_does_not_wait_out_the_jump(
    ada, jump, wait, monkeypatch
):
    match = cast.match("casual", ada, position=SLOW_GAME)
    jump(-HOUR)
    with monkeypatch.context() as patch:
        patch.setattr(heartbeat, "catch_up", heartbeat.beat)
        bots.move_if_due(match)
    wait(seconds=1)
    assert Move.objects.count() == 1


def test_work_for_now_follows_a_clock_set_back_and_work_for_a_date_keeps_it(done, jump, wait):
    CHORE.schedule("now")
    CHORE.schedule("dated", timezone.now() + HOUR)
    jump(-HOUR)
    heartbeat.beat()

    wait(minutes=119)
    assert done == ["now"]
    wait(minutes=1)
    assert done == ["now", "dated"]


def test_a_retry_follows_a_clock_set_back(done, jump, wait):
    CHORE.schedule("failed", timezone.now() + timedelta(seconds=2))
    Job.objects.update(attempts=1)
    jump(-HOUR)
    heartbeat.beat()
    wait(seconds=2)
    assert done == ["failed"]


@EITHER_WAY
@pytest.mark.parametrize("worker_is_first", [True, False])
def test_a_lease_neither_ends_early_nor_lasts(done, jump, wait, size, worker_is_first):
    CHORE.schedule("a")
    queue.claim(tasks.PLAY, 1)
    jump(size)
    if worker_is_first:
        queue.run_due()
    heartbeat.beat()

    wait(seconds=9)
    assert done == []
    wait(seconds=1)
    assert done == ["a"]


@EITHER_WAY
def test_two_processes_make_one_jump_good_once(live, ada, jump, size):
    both = [heartbeat.Pulse(), heartbeat.Pulse()]
    for pulse in both:
        jump(timedelta(seconds=1))
        pulse.beat()
    jump(size)
    for pulse in both * 2:
        pulse.beat()
    assert (left(ada), Heartbeat.objects.get().at) == (88, timezone.now())


def test_a_machine_whose_clock_lags_leaves_deadlines_alone_until_it_is_the_last(live, ada, jump):
    ahead, behind, lag = heartbeat.Pulse(), heartbeat.Pulse(), timedelta(minutes=1)
    behind.beat()
    deadline = Seat.objects.get(player=ada).deadline
    for _ in range(5):
        jump(timedelta(seconds=1))
        ahead.beat()
        jump(-lag)
        behind.beat()
        jump(lag)
    assert Seat.objects.get(player=ada).deadline == deadline

    jump(-lag)
    behind.beat()
    assert left(ada) == 85


def test_a_holiday_that_has_ended_stays_over(ada, ben, jump, wait):
    match = cast.match(ben, ada, position=SLOW_GAME, pace="turn", turn_seconds=3600)
    away.begin(ada, 1)
    away.end_early(ada)
    wait(minutes=1)
    jump(-HOUR)
    heartbeat.beat()
    cast.move(match, ben, "market")
    assert left(ada) == 3600

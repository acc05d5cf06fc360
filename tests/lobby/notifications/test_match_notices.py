import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.matches import consent, rulings, signals
from lobby.matches.models import Match
from lobby.matches.writing import changing
from lobby.notifications import notices
from lobby.notifications.models import Kind, Notice
from lobby.work.models import Job
from tests import cast


def told(player, kind=None):
    return [notice.text for notice in notices.of(player) if kind in (None, notice.kind)]


def test_a_turn_left_for_a_minute_makes_a_notice_for_its_player_alone(ada, ben, start, wait):
    start(ada, ben)
    wait(seconds=59)
    assert told(ada) == []
    wait(seconds=1)
    assert (told(ada), told(ben)) == (["It is your turn in Whot with Ben."], [])


def test_a_turn_notice_goes_with_its_turn(ada, ben, start, wait):
    match = start(ada, ben)
    wait(minutes=1)
    cast.move(match, ada, "market")
    assert told(ada) == []


def test_turn_notices_do_not_pile_up(ada, ben, start, wait):
    match = start(ada, ben)
    for player in (ada, ben, ada, ben):
        wait(minutes=1)
        cast.move(match, player, "market")
    wait(minutes=1)
    assert Notice.objects.filter(player=ada).count() == 1


def test_a_paused_match_has_no_turn_until_it_is_resumed(ada, ben, start, wait):
    match = start(ada, ben)
    with changing(match) as change:
        rulings.pause(change)
    wait(hours=1)
    assert told(ada) == []
    with changing(match) as change:
        rulings.resume(change)
    wait(minutes=1)
    assert told(ada) == ["It is your turn in Whot with Ben."]


def test_a_live_match_has_turn_notices_only_once_it_goes_by_turn(ada, ben, start, wait):
    match = start(ada, ben, pace="live", turn_seconds=600)
    wait(minutes=2)
    assert told(ada) == []
    for player in (ada, ben):
        consent.ask_for_pace(match, player, "turn", 86400)
    wait(minutes=1)
    assert told(ada) == ["It is your turn in Whot with Ben."]


@pytest.mark.parametrize(
    ("pace", "seconds", "is_against_a_bot", "expected"),
    [
        ("turn", 3600, False, 1),
        ("untimed", None, False, 1),
        ("live", 60, False, 0),
        ("turn", 3600, True, 0),
        ("untimed", None, True, 0),
    ],
)
def test_a_new_spell_costs_at_most_one_query(
    ada, ben, start, pace, seconds, is_against_a_bot, expected
):
    match = start(ada, "casual" if is_against_a_bot else ben, pace=pace, turn_seconds=seconds)
    with changing(match) as change:
        seat = change.seats[0]
        change.differences = lambda row: {"on_turn": True}
        with CaptureQueriesContext(connection) as queries:
            signals.turn_began.send(Match, change=change, seat=seat)
            signals.deadline_moved.send(Match, change=change, seat=seat)
        del change.differences
    assert len(queries) == expected


@pytest.mark.parametrize(("hours", "warning"), [(1, 15), (24, 6 * 60), (14 * 24, 12 * 60)])
def test_the_warning_comes_with_a_quarter_of_the_time_left_or_twelve_hours(
    ada, ben, start, wait, hours, warning
):
    start(ada, ben, turn_seconds=hours * 3600)
    wait(minutes=hours * 60 - warning - 1)
    assert told(ada, Kind.TIME_IS_SHORT) == []
    wait(minutes=1)
    assert told(ada, Kind.TIME_IS_SHORT) == ["Your time is running out in Whot with Ben."]
    assert notices.of(ada).filter(is_read=False).count() == 1


def test_a_warning_does_not_carry_over_to_the_next_turn(ada, ben, start, wait):
    match = start(ada, ben)
    wait(hours=18)
    cast.move(match, ada, "market")
    cast.move(match, ben, "market")
    assert told(ada, Kind.TIME_IS_SHORT) == []
    wait(hours=18)
    assert len(told(ada, Kind.TIME_IS_SHORT)) == 1


def test_alone_against_a_bot_there_is_no_turn_notice_but_a_clock_still_warns(ada, start, wait):
    match = start(ada, "casual")
    wait(hours=2)
    cast.move(match, ada, "market")
    wait(seconds=1)
    wait(hours=17)
    assert told(ada) == []
    wait(hours=1)
    assert [notice.kind for notice in notices.of(ada)] == [Kind.TIME_IS_SHORT]


def test_a_timeout_replaces_the_turn_with_word_of_the_bots_move(ada, ben, start, wait):
    start(ada, ben)
    wait(hours=20)
    wait(hours=4)
    assert told(ada) == ["Your time ran out in Whot with Ben, so a bot took that turn for you."]


def test_a_timeout_that_forfeits_says_so(ada, ben, start, wait):
    start(ada, ben, timeout_forfeits=True)
    wait(days=1)
    assert told(ada, Kind.MOVED_FOR_YOU) == [
        "Your time ran out in Whot with Ben, so you forfeited."
    ]
    assert told(ben) == ["You won Whot with Ada. Ada ran out of time."]


def test_everybody_hears_that_a_match_began(ada, ben):
    cast.match(ada, ben)
    assert (told(ada), told(ben)) == (["Whot with Ben has begun."], ["Whot with Ada has begun."])


def test_the_end_is_told_to_all_but_whoever_made_the_last_move(ada, ben, start, wait):
    match = start(ada, ben)
    for player, move in ((ada, "circle 3"), (ben, "market"), (ada, "circle 4")):
        wait(minutes=1)
        cast.move(match, player, move)
    wait(seconds=0)
    assert [(it.player, it.text) for it in Notice.objects.all()] == [
        (ben, "You lost Whot with Ada.")
    ]
    wait(days=1)
    assert not Job.objects.filter(kind__in=["announce_turn", "watch_clock"]).exists()


def test_a_match_that_is_called_off_says_so(ada, ben, start, wait):
    with changing(start(ada, ben)) as change:
        rulings.abort(change)
    wait(seconds=0)
    assert told(ada) == ["Whot with Ben was called off."]


def test_a_casual_game_against_a_bot_makes_no_notice(ada, wait):
    match = cast.match(ada, "casual", position=cast.SHORT_GAME)
    for move in ("circle 3", "circle 4"):
        cast.move(match, ada, move)
        wait(minutes=5)
    assert Match.objects.get().is_over
    assert not Notice.objects.exists()

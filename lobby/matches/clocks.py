"""One clock runs for each turn: all the time that play waits for a person without a break."""

from datetime import datetime, timedelta

from lobby.matches import silence
from lobby.matches.change import Change
from lobby.matches.models import Match, Pace, Seat, Status
from lobby.matches.nights import Night
from lobby.matches.paces import Timing
from lobby.work import heartbeat
from lobby.work.tasks import Task

ALARM = Task("alarm", is_timer=True)


def timing_of(match: Match) -> Timing:
    return Timing(Pace(match.pace), match.turn_seconds)


def set_pace(change: Change, timing: Timing) -> None:
    """Everybody starts afresh at the new pace."""
    change.match.pace, change.match.turn_seconds = timing.pace, timing.seconds
    for seat in change.seats:
        seat.deadline = seat.time_left = None
        seat.night = ""
        seat.reserve = timing.reserve if seat.player_id else None


def follow(change: Change) -> None:
    """Start, stop and put away the clocks, to suit the match as it now stands."""
    match = change.match
    now = change.now if match.pace == Pace.UNTIMED else heartbeat.game_time(change.now)
    for seat in change.seats:
        seat.timed_out = seat.timed_out and seat.on_turn
        if not seat.on_turn or seat.is_played_by_bot or match.pace == Pace.UNTIMED:
            _put_away(seat, now)
            continue
        if seat.deadline is None and seat.time_left is None:
            _wind_up(match, seat)
        if match.status == Status.PLAYING and not is_on_holiday(change, seat):
            _run(seat, now)
        else:
            _stop(seat, now)
    _set_alarm(change)


def add_time(seat: Seat, extra: timedelta) -> None:
    if seat.deadline is not None:
        seat.deadline = Night.parse(seat.night).after(seat.deadline, extra)
    elif seat.time_left is not None:
        seat.time_left += extra
    if seat.reserve is not None:
        seat.reserve += extra


def is_on_holiday(change: Change, seat: Seat) -> bool:
    is_away = seat.player is not None and seat.player.is_away(change.now)
    return is_away and change.match.pace == Pace.TURN


def _wind_up(match: Match, seat: Seat) -> None:
    timing = timing_of(match)
    seat.time_left = timing.turn + (seat.reserve or timedelta())
    if seat.player and timing.stops_at_night(match.asked_night_stop):
        # Kept for the whole turn. A player who kept moving their night could stall for ever.
        seat.night = str(Night.of(seat.player))


def _run(seat: Seat, now: datetime) -> None:
    if seat.time_left is not None:
        seat.deadline = Night.parse(seat.night).after(now, seat.time_left)
        seat.time_left = None


def _stop(seat: Seat, now: datetime) -> None:
    if seat.deadline is not None:
        seat.time_left = Night.parse(seat.night).time_left(now, seat.deadline)
        seat.deadline = None


def _put_away(seat: Seat, now: datetime) -> None:
    _stop(seat, now)
    if seat.time_left is not None and seat.reserve is not None:
        # The reserve is the last part of a turn's time, so it is spent only by a long one.
        seat.reserve = min(seat.reserve, seat.time_left)
    seat.time_left, seat.night = None, ""


def _set_alarm(change: Change) -> None:
    """An early alarm only sets itself again, so most moves leave it alone and save a query."""
    match = change.match
    due = [seat.deadline or silence.next_step_at(change, seat) for seat in change.seats]
    first = min(filter(None, [*due, match.pause_ends_at]), default=None)
    if first and (match.alarm_at is None or first < match.alarm_at):
        match.alarm_at = first
        ALARM.schedule(match.pk, first)
    elif match.is_over and match.alarm_at:
        match.alarm_at = None
        ALARM.cancel(match.pk)

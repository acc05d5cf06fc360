"""An untimed match has no clock, but nobody need wait for ever. See also `giving_up`."""

from datetime import datetime, timedelta

from lobby.matches import signals
from lobby.matches.change import Change
from lobby.matches.models import Match, Pace, Seat, Status

WARNING_AFTER = timedelta(days=5)
GRACE = timedelta(days=2)
"""From the warning until the seat is overdue."""


def follow(change: Change) -> None:
    """A move takes a warning back. So does a holiday, at whose end it is given again."""
    movers = {move.seat for move in change.moves}
    for seat in change.seats:
        if seat.warned_at is None or seat.player is None:
            continue
        is_excused = seat.number in movers or seat.player.is_away(change.now)
        if is_excused or not _keeps_others_waiting(change, seat):
            seat.warned_at, seat.is_overdue = None, False
            signals.silence_ended.send(Match, change=change, seat=seat)


def next_step_at(change: Change, seat: Seat) -> datetime | None:
    """When the player is to be warned or, once warned, is overdue."""
    if seat.is_overdue or not _keeps_others_waiting(change, seat):
        return None
    if seat.warned_at:
        return seat.warned_at + GRACE
    warning_at = (change.match.moved_at or change.now) + WARNING_AFTER
    away_until = seat.player.away_until if seat.player else None
    return max(warning_at, away_until or warning_at)


def step_if_due(change: Change) -> None:
    follow(change)  # A holiday counts from its start, though its job may not have run yet.
    for seat in change.seats:
        due_at = next_step_at(change, seat)
        if due_at is None or change.now < due_at:
            continue
        if seat.warned_at:
            seat.is_overdue = True
            signals.seat_overdue.send(Match, change=change, seat=seat)
        else:
            seat.warned_at = change.now
            signals.silence_warned.send(Match, change=change, seat=seat)


def _keeps_others_waiting(change: Change, seat: Seat) -> bool:
    match = change.match
    return (
        (match.pace, match.status) == (Pace.UNTIMED, Status.PLAYING)
        and seat.on_turn
        and seat.has_person
        and any(other.has_person and not other.on_turn for other in change.seats)
    )

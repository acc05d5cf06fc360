"""A full live table calls those who sat down from a page, and starts once all of them are there."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from games.core.table import FORFEIT
from lobby.accounts.models import Player
from lobby.live import broadcast
from lobby.matches import signals, starting
from lobby.matches.change import Change
from lobby.matches.models import MadeBy, Match, Pace, Reason, Seat, StandIn, Status
from lobby.matches.writing import changing
from lobby.refusals import NotFound
from lobby.work.tasks import Task

END_CALL = Task("end_call")
TIME_TO_COME = timedelta(seconds=90)


def begin(change: Change, present: Player | None) -> None:
    """Start at once, if there is nobody to call."""
    match = change.match
    if match.call_ends_at:
        return
    starting.settle_size(change)
    called = [seat for seat in change.seats if seat.from_page and seat.player != present]
    if match.pace != Pace.LIVE or not called:
        starting.start(change)
        return
    _call(change, called)


def call_again() -> None:
    """While the site was down nobody could come, and nobody could say that they had gone."""
    tables = Match.objects.filter(status=Status.OPEN, call_ends_at__isnull=False)
    for match_id in list(tables.order_by("pk").values_list("pk", flat=True)):
        with suppress(NotFound), changing(match_id) as change:
            if _is_calling(change.match):
                _call(change, [seat for seat in change.seats if _can_be_called(seat)])


def answer(match_id: str, player: Player | None, *, is_here: bool = True) -> None:
    """The player is at the table, or has left it again. Without a call this does nothing."""
    with changing(match_id) as change:
        seat = change.find_seat(player)
        if seat and _can_be_called(seat) and _is_calling(change.match):
            _set_called(change, seat, is_called=not is_here)
            _start_if_all_answered(change)


def excuse(change: Change, seats: Iterable[Seat], reason: Reason) -> None:
    """At a table that must be played, these keep their seats and forfeit as the match starts."""
    for seat in seats:
        seat.reason = reason
        _set_called(change, seat, is_called=False)
    _start_if_all_answered(change)


def cancel(change: Change) -> None:
    if change.match.call_ends_at:
        change.match.call_ends_at = None
        END_CALL.cancel(change.match.pk)
        for seat in (*change.seats, *change.unseated):
            _set_called(change, seat, is_called=False)
        signals.call_ended.send(Match, change=change)


def absentees(change: Change) -> list[Seat]:
    """Those who were called, once the time to come is over."""
    match = change.match
    is_over = _is_calling(match) and match.call_ends_at and match.call_ends_at <= change.now
    return [seat for seat in change.seats if seat.is_called] if is_over else []


def calling(player: Player) -> list[Match]:
    """The tables that wait for this player to come, the most pressing first."""
    tables = Match.objects.filter(status=Status.OPEN, seats__player=player, seats__is_called=True)
    return list(tables.order_by("call_ends_at"))


def _start_if_all_answered(change: Change) -> None:
    if any(seat.is_called for seat in change.seats):
        return
    cancel(change)
    starting.start(change)
    missing = [seat for seat in change.seats if seat.reason]
    if len(change.seats) - len(missing) < 2:
        change.match.is_rated = False  # Nothing is played.
    for seat in missing:
        if len(missing) == len(change.seats):
            seat.stand_in = StandIn.ABSENT  # Or the last to forfeit would win.
        else:
            is_late = seat.reason == Reason.OUT_OF_TIME
            change.play(seat, FORFEIT, MadeBy.CLOCK if is_late else MadeBy.PLAYER)


def _can_be_called(seat: Seat) -> bool:
    return seat.from_page and not seat.reason


def _call(change: Change, seats: list[Seat]) -> None:
    change.match.call_ends_at = change.now + TIME_TO_COME
    END_CALL.schedule(change.match.pk, change.match.call_ends_at)
    for seat in seats:
        _set_called(change, seat, is_called=True)
        signals.player_called.send(Match, change=change, seat=seat)


def _is_calling(match: Match) -> bool:
    return match.status == Status.OPEN and match.call_ends_at is not None


def _set_called(change: Change, seat: Seat, *, is_called: bool) -> None:
    if seat.player_id and seat.is_called != is_called:
        seat.is_called = is_called
        group = broadcast.player_group(seat.player_id)
        broadcast.publish(broadcast.hint(group, "calls", change.match.pk))

"""What staff can do to a match. Pausing, declaring, aborting and voiding never load the engine."""

from collections.abc import Sequence
from datetime import timedelta

from games.core.i18n import _
from games.core.places import places
from games.core.table import FORFEIT
from lobby.matches import clocks, installed, ready_check, seating, turns
from lobby.matches.change import Change
from lobby.matches.models import (
    RUNNING,
    Ending,
    MadeBy,
    Match,
    Outcome,
    Pace,
    Seat,
    StandIn,
    Status,
)
from lobby.refusals import Conflict, Invalid


def pause(change: Change) -> None:
    """It takes the place of a pause that the players agreed on."""
    if change.match.pause_ends_at is None:
        change.require(Status.PLAYING)
    change.match.status, change.match.pause_ends_at = Status.PAUSED, None


def resume(change: Change) -> None:
    if change.match.status != Status.PAUSED:
        raise Conflict(_("The match is not paused."))
    installed.require(change.match.game)
    change.match.status, change.match.failure = Status.PLAYING, ""
    change.match.pause_ends_at = None


def add_time(change: Change, seat: Seat, extra: timedelta) -> None:
    _require_person(change, seat)
    _require_not_knocked_out(seat)
    if change.match.pace == Pace.UNTIMED:
        raise Invalid(_("An untimed match has no clocks."))
    if seat.deadline is None and seat.time_left is None and seat.reserve is None:
        raise Invalid(
            _("{name} is not on turn, and so has no clock to add to.", name=seat.shown_name)
        )
    clocks.add_time(seat, extra)


def give_seat_to_bot(change: Change, seat: Seat, why: StandIn = StandIn.STAFF) -> None:
    _require_person(change, seat)
    _require_not_knocked_out(seat)
    seat.stand_in = why


def give_seat_back(change: Change, seat: Seat) -> None:
    _require_person(change, seat)
    seat.stand_in = ""


def forfeit(change: Change, seat: Seat) -> None:
    change.require(*RUNNING)
    _require_not_knocked_out(seat)
    change.play(seat, FORFEIT, MadeBy.STAFF)


def declare(change: Change, result: Sequence[int]) -> None:
    change.require(*RUNNING)
    if len(result) != len(change.seats):
        raise Invalid(_("Give a place to each of the {count} seats.", count=len(change.seats)))
    turns.end(change, Ending.DECLARED, places([(place,) for place in result]))


def abort(change: Change) -> None:
    change.require(Status.OPEN, *RUNNING)
    if change.match.status == Status.OPEN and change.match.rematch_of:
        seating.fall_through(change)
    else:
        ready_check.cancel(change)
        turns.end(change, Ending.ABORTED)


def can_void(match: Match) -> bool:
    """A match that all walked away from is aborted, and yet is a loss for each."""
    if match.status == Status.ABORTED:
        return match.seats.filter(outcome=Outcome.LOST).exists()
    return match.status == Status.FINISHED


def void(change: Change) -> None:
    if not can_void(change.match):
        raise Conflict(_("Only a finished match can be voided."))
    turns.end(change, Ending.VOIDED)


def _require_person(change: Change, seat: Seat) -> None:
    change.require(*RUNNING)
    if seat.player_id is None or seat.has_left:
        raise Invalid(_("{name} is a bot, or has left the game.", name=seat.shown_name))


def _require_not_knocked_out(seat: Seat) -> None:
    if seat.is_knocked_out:
        raise Invalid(_("{name} has been knocked out, and keeps that place.", name=seat.shown_name))

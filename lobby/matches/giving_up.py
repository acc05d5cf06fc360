"""Calling a match off, and what those who wait can do about a seat that is overdue."""

from games.core.i18n import _, lazy
from games.core.table import FORFEIT
from lobby.accounts.models import Player
from lobby.matches import consent, signals, turns
from lobby.matches.change import Change
from lobby.matches.models import Ending, MadeBy, Match, Reason, Seat, StandIn, Status
from lobby.matches.proposals import Kind, Proposal
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden


def ask_to_call_off(match_id: str, player: Player | None) -> None:
    with changing(match_id) as change:
        seat = change.seat_of(player)
        consent.require_own_match(change)
        if not _is_players_to_end(change):
            raise Conflict(_("The staff have paused this match, so it is for them to end it."))
        consent.ask(change, seat, CALL_OFF)


def let_a_bot_play(match_id: str, player: Player | None) -> None:
    """One who waits decides this alone, since the silent player can take the seat back."""
    with changing(match_id) as change:
        for seat in _overdue(change, change.seat_of(player)):
            seat.stand_in = StandIn.ABSENT
            signals.time_ran_out.send(Match, change=change, seat=seat)


def stop_waiting(match_id: str, player: Player | None) -> None:
    """The last player left wins. Several cannot be ranked, so they agree to have no result."""
    with changing(match_id) as change:
        own = change.seat_of(player)
        overdue = _overdue(change, own)
        if sum(seat.is_in_game for seat in change.seats) == len(overdue) + 1:
            for seat in overdue:
                change.play(seat, FORFEIT, MadeBy.CLOCK)
        else:
            consent.require_own_match(change)
            consent.ask(change, own, STOP_WAITING)


def _overdue(change: Change, own: Seat) -> list[Seat]:
    change.require(Status.PLAYING)
    if not _is_waiting(own):
        raise Forbidden(_("Only those who wait for a move can do that."))
    if overdue := [seat for seat in change.seats if seat.is_overdue]:
        return overdue
    raise Conflict(_("Nobody has been silent for long enough."))


def _is_waiting(seat: Seat) -> bool:
    return seat.has_person and not seat.is_overdue


def _is_players_to_end(change: Change) -> bool:
    """The staff may have paused it to look into its result. A failed game holds nobody."""
    match = change.match
    return match.status != Status.PAUSED or bool(match.pause_ends_at or match.failure)


def _call_off(change: Change, proposal: Proposal) -> None:
    change.match.called_off_by_players = True
    turns.end(change, Ending.ABORTED)


def _call_off_without_them(change: Change, proposal: Proposal) -> None:
    _call_off(change, proposal)
    for seat in change.seats:
        if seat.is_overdue:
            seat.reason = Reason.OUT_OF_TIME  # Which counts against their reliability.


CALL_OFF = Kind(
    "call-off",
    question=lambda proposal, names: lazy("Call the match off, with no result?"),
    carry_out=_call_off,
    stands=lambda change, proposal: _is_players_to_end(change),
    has_a_say=lambda seat: seat.has_a_say,
)
STOP_WAITING = Kind(
    "stop-waiting",
    question=lambda proposal, names: lazy("Stop waiting, and end the match with no result?"),
    carry_out=_call_off_without_them,
    stands=lambda change, proposal: any(seat.is_overdue for seat in change.seats),
    has_a_say=_is_waiting,
)

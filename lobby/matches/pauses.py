"""A pause that the players of a live match agree on.

They agree on its length too. So it ends by itself, and earlier only if all are ready.
"""

from datetime import timedelta

from games.core.i18n import _, lazy
from lobby.accounts.models import Player
from lobby.matches import consent, signals
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Match, Pace, Status
from lobby.matches.paces import MINUTE, length
from lobby.matches.proposals import Kind, Proposal
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Invalid

LONGEST_MINUTES = 60


def ask_for_pause(match_id: str, player: Player | None, minutes: int) -> None:
    """During a pause, this asks for it to end that long from now."""
    with changing(match_id) as change:
        seat = change.seat_of(player)
        consent.require_own_match(change)
        _require_no_ruling(change)
        if change.match.pace != Pace.LIVE:
            raise Conflict(_("Only a live match can be paused."))
        if not 1 <= minutes <= LONGEST_MINUTES:
            raise Invalid(_("A pause lasts from 1 to {most} minutes.", most=LONGEST_MINUTES))
        consent.ask(change, seat, PAUSE, minutes=minutes)


def ask_to_go_on(match_id: str, player: Player | None) -> None:
    with changing(match_id) as change:
        seat = change.seat_of(player)
        _require_no_ruling(change)
        if change.match.pause_ends_at is None:
            raise Conflict(_("The match is not paused."))
        consent.ask(change, seat, GO_ON)


def end_if_due(change: Change) -> None:
    if change.match.pause_ends_at and change.match.pause_ends_at <= change.now:
        _go_on(change)
        signals.pause_ran_out.send(Match, change=change)


def _is_paused_by_staff(match: Match) -> bool:
    return match.status == Status.PAUSED and match.pause_ends_at is None


def _require_no_ruling(change: Change) -> None:
    change.require(*RUNNING)
    if _is_paused_by_staff(change.match):
        raise Conflict(_("Only the staff can end this pause."))


def _pause(change: Change, proposal: Proposal) -> None:
    change.match.status = Status.PAUSED
    change.match.pause_ends_at = change.now + timedelta(minutes=proposal.terms["minutes"])


def _go_on(change: Change) -> None:
    change.match.status, change.match.pause_ends_at = Status.PLAYING, None


PAUSE = Kind(
    "pause",
    question=lambda proposal, names: lazy(
        "Pause for {time}?", time=length(proposal.terms["minutes"] * MINUTE)
    ),
    carry_out=_pause,
    stands=lambda change, proposal: not _is_paused_by_staff(change.match),
    can_be_countered=True,
)
GO_ON = Kind(
    "go-on",
    question=lambda proposal, names: lazy("End the pause now?"),
    carry_out=lambda change, proposal: _go_on(change),
    stands=lambda change, proposal: change.match.pause_ends_at is not None,
)

"""Asking the other players of a match for something, and answering them."""

from typing import Any

from msgspec import structs

from games.core.i18n import _, lazy
from lobby.accounts.models import Player
from lobby.matches import clocks, news, proposals, signals
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Match, Pace, Seat
from lobby.matches.paces import Timing
from lobby.matches.proposals import KINDS, Kind, Proposal
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid, Stale

MOST_DECLINED = 3
"""Of each kind, for each player in a match."""
MOST_WITHDRAWN = 10


def ask(change: Change, seat: Seat, kind: Kind, **terms: Any) -> None:
    """To ask for the very thing that is asked for already is to agree to it."""
    _require_a_say(change, seat, kind)
    earlier = proposals.of(change.match)
    if earlier and (earlier.kind, earlier.terms) == (kind.name, terms):
        _agree(change, seat, earlier)
        return
    if why := refusal(seat.declined.get(kind.name, 0), seat.withdrawn):
        raise Conflict(why)
    if earlier:
        is_countered = earlier.kind == kind.name and kind.can_be_countered
        if earlier.seat != seat.index and not is_countered:
            raise Conflict(_("Another request is open. Settle that one first."))
        _turn_down(change, seat, earlier)
    proposal = Proposal(change.match.revision + 1, kind.name, seat.index, terms, (seat.index,))
    proposals.settle(change, proposal)


def refusal(declined: int, withdrawn: int) -> str | None:
    """Why a player who has asked so often in vain may not ask again."""
    if declined >= MOST_DECLINED:
        return _(
            "You have been refused this {count} times in this match, which is the limit.",
            count=MOST_DECLINED,
        )
    if withdrawn >= MOST_WITHDRAWN:
        return _(
            "You have withdrawn {count} requests in this match, which is the limit.",
            count=MOST_WITHDRAWN,
        )
    return None


def answer(match_id: str, player: Player | None, proposal_id: int, *, agrees: bool) -> None:
    with changing(match_id) as change:
        reply(change, change.seat_of(player), proposal_id, agrees=agrees)


def reply(change: Change, seat: Seat, proposal_id: int, *, agrees: bool) -> None:
    """A no from the one who asked withdraws the request."""
    proposal = proposals.of(change.match)
    if proposal is None or proposal.id != proposal_id:
        raise Stale(_("That request is no longer open."))
    if seat.index != proposal.seat:
        _require_a_say(change, seat, KINDS[proposal.kind])
    if agrees:
        _agree(change, seat, proposal)
    else:
        _turn_down(change, seat, proposal)


def require_own_match(change: Change) -> None:
    """For what players may settle among themselves only if nothing else rests on their match."""
    if change.match.is_arranged:
        raise Conflict(_("Others wait for the result of this match, so it is played as arranged."))


def _require_a_say(change: Change, seat: Seat, kind: Kind) -> None:
    change.require(*RUNNING)
    if not kind.has_a_say(seat):
        raise Forbidden(_("Only those still playing have a say in this."))


def _agree(change: Change, seat: Seat, proposal: Proposal) -> None:
    agreed = tuple(sorted({*proposal.agreed, seat.index}))
    proposals.settle(change, structs.replace(proposal, agreed=agreed))


def _turn_down(change: Change, seat: Seat, proposal: Proposal) -> None:
    proposals.store(change.match, None)
    asker, kind = change.seats[proposal.seat], proposal.kind
    if seat is asker:
        asker.withdrawn += 1
        return
    asker.declined = {**asker.declined, kind: asker.declined.get(kind, 0) + 1}
    news.tell(change.match, news.News(news.Event.DECLINED, change.now, seat.index))
    signals.proposal_declined.send(Match, change=change, proposal=proposal, seat=seat)


def timing_in(proposal: Proposal) -> Timing:
    return Timing(Pace(proposal.terms["pace"]), proposal.terms["seconds"])


PACE = Kind(
    "pace",
    question=lambda proposal, names: lazy("New pace: {pace}?", pace=timing_in(proposal).label),
    carry_out=lambda change, proposal: clocks.set_pace(change, timing_in(proposal)),
    has_a_say=lambda seat: seat.has_a_say,
    can_be_countered=True,
)


def ask_for_pace(match_id: str, player: Player | None, pace: str, seconds: int | None) -> None:
    with changing(match_id) as change:
        seat = change.seat_of(player)
        require_own_match(change)
        timing = Timing.checked(change.match.rules, pace, seconds)
        if timing == clocks.timing_of(change.match):
            raise Invalid(_("The match already has that pace."))
        ask(change, seat, PACE, pace=str(timing.pace), seconds=timing.seconds)

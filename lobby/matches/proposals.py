"""A request that the players of a match must agree on. One is open at a time.

`lobby.matches.consent` asks and answers. Each thing that can be asked for declares a `Kind`.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import structs

from games.core.i18n import Message, Text
from lobby.matches.models import RUNNING, Match, Seat
from lobby.refusals import Refusal

if TYPE_CHECKING:
    from lobby.matches.change import Change


class Proposal(msgspec.Struct, frozen=True):
    """Anyone who can see the match may see this. Seats are given by number."""

    id: int
    """The revision at which it was made. An answer names it."""
    kind: str
    seat: int
    """Who asked."""
    terms: dict[str, Any]
    agreed: tuple[int, ...]
    waiting_for: tuple[int, ...] = ()

    def question(self, names: Sequence[Text]) -> Message:
        return KINDS[self.kind].question(self, names)


KINDS: dict[str, "Kind"] = {}


@dataclass(frozen=True)
class Kind:
    """Declare it in a module that `MatchesConfig.ready` imports."""

    name: str
    question: Callable[[Proposal, Sequence[Text]], Message]
    """What the players are asked, given the seats' names: "Pause for 5 minutes?"."""
    carry_out: Callable[["Change", Proposal], None]
    """Once all agree. It may raise a `Refusal`, but only before it changes anything."""
    stands: Callable[["Change", Proposal], bool] = lambda change, proposal: True
    """Else the request lapses. It is asked at every change, so it must make no query."""
    has_a_say: Callable[[Seat], bool] = lambda seat: seat.has_person
    """The site's bots have none, and so agree to anything."""
    can_be_countered: bool = False
    """Whether another player's request of this kind declines the open one and replaces it."""
    ends_with_a_move: bool = False
    """If so, bots hold back theirs for a while."""

    def __post_init__(self) -> None:
        KINDS[self.name] = self


_decoder = msgspec.json.Decoder(Proposal)


def of(match: Match) -> Proposal | None:
    return _decoder.decode(match.proposal) if match.proposal else None


def store(match: Match, proposal: Proposal | None) -> None:
    match.proposal = msgspec.json.encode(proposal).decode() if proposal else ""


def settle(change: "Change", proposal: Proposal) -> None:
    """Carry it out if all have agreed, and else keep it open."""
    kind = KINDS[proposal.kind]
    asked = (seat.index for seat in change.seats if kind.has_a_say(seat))
    if waiting_for := tuple(it for it in asked if it not in proposal.agreed):
        store(change.match, structs.replace(proposal, waiting_for=waiting_for))
    else:
        store(change.match, None)
        kind.carry_out(change, proposal)


def follow(change: "Change") -> bool:
    """A request can lapse, or lose the last player that it waited for. True if it has closed."""
    if (proposal := of(change.match)) is None:
        return False
    kind, asker = KINDS[proposal.kind], change.seats[proposal.seat]
    store(change.match, None)
    if change.match.status in RUNNING and asker.has_a_say and kind.stands(change, proposal):
        with suppress(Refusal):  # It must not undo the move or the ruling that led here.
            settle(change, proposal)
    return not change.match.proposal

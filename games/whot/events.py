"""What happens in a game of Whot."""

from typing import Literal

from games.core.events import Event, Names, PublicEvent
from games.core.shedding.events import HandReturned, PileReshuffled, Skipped
from games.core.words import counted, listed
from games.whot.cards import Card, Shape
from games.whot.state import Call

DrawReason = Literal["market", "pick", "general_market", "unannounced", "special_finish"]
Ending = Literal["out", "tender", "blocked", "left"]

_DRAW_SENTENCES: dict[DrawReason, str] = {
    "market": "{who} went to market and drew {cards}.",
    "pick": "{who} picked {cards}.",
    "general_market": "{who} drew {cards} in the general market.",
    "unannounced": "{who} did not say “Last card!” and drew {cards}.",
    "special_finish": "{who} could not finish on a special card and drew {cards}.",
}
_END_SENTENCES: dict[Ending, str] = {
    "out": "Check up! {who} won.",
    "tender": "The market ran out. {who} won with the lowest total.",
    "blocked": "Nobody played and nothing was left to draw. {who} won with the lowest total.",
    "left": "{who} won, as everyone else had left.",
}


class Laid(PublicEvent, frozen=True, tag="laid"):
    seat: int
    card: Card
    request: Shape | None = None
    defends: bool = False
    """The card answered a pick: a Whot cancels it, and any other card hands it on."""

    def sentence(self, names: Names) -> str:
        verb = "defended with" if self.defends else "played"
        asking = f" and asked for a {self.request}" if self.request else ""
        return f"{names.subject(self.seat)} {verb} {self.card.words}{asking}."


class Called(PublicEvent, frozen=True, tag="called"):
    seat: int
    call: Call
    target: int | None = None
    """The seat that must pick, or is suspended."""
    pick: int = 0
    """All that the target owes."""

    def sentence(self, names: Names) -> str:
        called = f"{names.subject(self.seat)} called “{self.call.words}”"
        if self.pick and self.target is not None:
            return f"{called} That made {self.pick} cards for {names.object(self.target)}."
        return called


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    count: int
    reason: DrawReason
    cards: tuple[Card, ...] = ()
    """Known to the drawer alone."""

    def seen_by(self, seat: int | None) -> "Drew":
        return self if seat == self.seat else Drew(self.seat, self.count, self.reason)

    def sentence(self, names: Names) -> str:
        cards = counted(self.count, "card") if self.count else "nothing"
        if self.cards:
            cards = listed(card.words for card in self.cards)
        return _DRAW_SENTENCES[self.reason].format(who=names.subject(self.seat), cards=cards)


class Reshuffled(PileReshuffled, frozen=True, tag="reshuffled"):
    stock = "market"


class Returned(HandReturned, frozen=True, tag="returned"):
    stock = "market"


class Ended(PublicEvent, frozen=True, tag="ended"):
    winners: tuple[int, ...]
    reason: Ending
    totals: tuple[int | None, ...]
    """Each seat's hand total, or None for one that left."""

    def sentence(self, names: Names) -> str:
        ending = _END_SENTENCES[self.reason].format(who=names.subjects(self.winners))
        if self.reason == "left":
            return ending
        totals = (f"{names.object(seat)} {held}" for seat, held in enumerate(self.totals) if held)
        return f"{ending} Hand totals: {', '.join(totals)}."


EVENT_TYPES = (Laid, Called, Drew, Skipped, Reshuffled, Returned, Ended)

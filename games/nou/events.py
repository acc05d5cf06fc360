"""What happens in a game of nou."""

from typing import Literal

from games.core.events import Event, Names, PublicEvent
from games.core.shedding.events import HandReturned, PileReshuffled, Skipped
from games.core.words import counted, listed
from games.nou.cards import Card, Suit

Ending = Literal["out", "blocked", "left"]

_END_SENTENCES: dict[Ending, str] = {
    "out": "{who} won, with no cards left.",
    "blocked": "Everyone passed. {who} won with the fewest cards.",
    "left": "{who} won, as everyone else had left.",
}


class Laid(PublicEvent, frozen=True, tag="laid"):
    seat: int
    card: Card
    suit: Suit | None = None
    """The suit that a B or a C named."""

    def sentence(self, names: Names) -> str:
        naming = f" and named {self.suit.words}" if self.suit else ""
        return f"{names.subject(self.seat)} played {self.card.words}{naming}."


class Attacked(PublicEvent, frozen=True, tag="attacked"):
    seat: int
    target: int
    total: int
    sent_back: bool = False

    def sentence(self, names: Names) -> str:
        who, whom = names.subject(self.seat), names.object(self.target)
        if self.sent_back:
            return f"{who} sent the attack of {self.total} cards back to {whom}."
        return f"{who} attacked {whom} with {self.total} cards."


class Lapsed(PublicEvent, frozen=True, tag="lapsed"):
    """An attack fell on a seat that has left."""

    total: int

    def sentence(self, names: Names) -> str:
        return f"The attack of {self.total} cards lapsed."


class Reversed(PublicEvent, frozen=True, tag="reversed"):
    direction: int

    def sentence(self, names: Names) -> str:
        return "The direction of play turned round."


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    count: int
    reason: Literal["take", "attack"]
    cards: tuple[Card, ...] = ()
    """Known to the drawer alone."""

    def seen_by(self, seat: int | None) -> "Drew":
        return self if seat == self.seat else Drew(self.seat, self.count, self.reason)

    def sentence(self, names: Names) -> str:
        named = [card.words for card in self.cards]
        verb = "accepted the attack and took" if self.reason == "attack" else "took"
        cards = listed(named) if named else counted(self.count, "card")
        return f"{names.subject(self.seat)} {verb} {cards}."


class Passed(PublicEvent, frozen=True, tag="passed"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} passed."


class Reshuffled(PileReshuffled, frozen=True, tag="reshuffled"):
    stock = "mount"


class Returned(HandReturned, frozen=True, tag="returned"):
    stock = "mount"


class Ended(PublicEvent, frozen=True, tag="ended"):
    winners: tuple[int, ...]
    reason: Ending

    def sentence(self, names: Names) -> str:
        return _END_SENTENCES[self.reason].format(who=names.subjects(self.winners))


EVENT_TYPES = (Laid, Attacked, Lapsed, Reversed, Skipped, Drew, Passed, Reshuffled, Returned, Ended)

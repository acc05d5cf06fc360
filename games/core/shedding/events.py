"""Events that differ between shedding games only in what the stock is called."""

from typing import ClassVar

from games.core.events import Names, PublicEvent
from games.core.words import counted


class Skipped(PublicEvent, frozen=True, tag="skipped"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names.subject(self.seat)} missed a turn."


class PileReshuffled(PublicEvent, frozen=True):
    count: int

    stock: ClassVar[str]

    def sentence(self, names: Names) -> str:
        return f"The pile was shuffled into a new {self.stock} of {counted(self.count, 'card')}."


class HandReturned(PublicEvent, frozen=True):
    """A leaver's."""

    seat: int
    count: int

    stock: ClassVar[str]

    def sentence(self, names: Names) -> str:
        cards = counted(self.count, "card")
        return f"The {self.stock} took back {names.possessive(self.seat)} {cards}."

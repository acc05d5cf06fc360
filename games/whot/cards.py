"""The 54 cards."""

from collections.abc import Iterable
from enum import StrEnum


class Shape(StrEnum):
    CIRCLE = "circle"
    TRIANGLE = "triangle"
    CROSS = "cross"
    SQUARE = "square"
    STAR = "star"


NUMBERS = {
    Shape.CIRCLE: (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    Shape.TRIANGLE: (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    Shape.CROSS: (1, 2, 3, 5, 7, 10, 11, 13, 14),
    Shape.SQUARE: (1, 2, 3, 5, 7, 10, 11, 13, 14),
    Shape.STAR: (1, 2, 3, 4, 5, 7, 8),
}
WHOT_NUMBER = 20

_TEXTS = [*(f"{shape} {number}" for shape in Shape for number in NUMBERS[shape]), "whot"]


class Card(StrEnum):
    """`Card("circle 5")` or `Card("whot")`. A Whot has no shape."""

    vars().update({text.upper().replace(" ", "_"): text for text in _TEXTS})

    def __init__(self, text: str) -> None:
        shape, _, number = text.partition(" ")
        self.shape = Shape(shape) if number else None
        self.number = int(number or WHOT_NUMBER)
        self.points = self.number * (2 if self.shape is Shape.STAR else 1)
        self.order = _TEXTS.index(text)

    @property
    def words(self) -> str:
        """ "the circle 5", "a Whot"."""
        return f"the {self}" if self.shape else "a Whot"


WHOT = Card("whot")
DECK = (*(card for card in Card if card.shape), *[WHOT] * 5)


def total(hand: Iterable[Card]) -> int:
    return sum(card.points for card in hand)

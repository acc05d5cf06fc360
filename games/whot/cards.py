"""The 54 cards."""

from collections.abc import Iterable
from enum import StrEnum

from games.core.i18n import pgettext, plazy


class Shape(StrEnum):
    CIRCLE = "circle"
    TRIANGLE = "triangle"
    CROSS = "cross"
    SQUARE = "square"
    STAR = "star"

    @property
    def words(self) -> str:
        """ "circle"."""
        return str(_SHAPE_NAMES[self])

    @property
    def one(self) -> str:
        """As a sentence's object: "a circle"."""
        return str(_ANY_OF_SHAPE[self])


_SHAPE_NAMES = {
    Shape.CIRCLE: plazy("shape", "circle"),
    Shape.TRIANGLE: plazy("shape", "triangle"),
    Shape.CROSS: plazy("shape", "cross"),
    Shape.SQUARE: plazy("shape", "square"),
    Shape.STAR: plazy("shape", "star"),
}
_ANY_OF_SHAPE = {
    Shape.CIRCLE: plazy("accusative", "a circle"),
    Shape.TRIANGLE: plazy("accusative", "a triangle"),
    Shape.CROSS: plazy("accusative", "a cross"),
    Shape.SQUARE: plazy("accusative", "a square"),
    Shape.STAR: plazy("accusative", "a star"),
}


NUMBERS = {
    Shape.CIRCLE: (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    Shape.TRIANGLE: (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    Shape.CROSS: (1, 2, 3, 5, 7, 10, 11, 13, 14),
    Shape.SQUARE: (1, 2, 3, 5, 7, 10, 11, 13, 14),
    Shape.STAR: (1, 2, 3, 4, 5, 7, 8),
}
WHOT_NUMBER = 20
MOST_WHOTS = 5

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
        """As a sentence's object: "the circle 5", "a Whot"."""
        if self.shape is None:
            return pgettext("accusative", "a Whot")
        return pgettext(
            "accusative", "the {shape} {number}", shape=self.shape.words, number=self.number
        )

    @property
    def label(self) -> str:
        """As it is typed: "circle 5", "whot"."""
        return f"{self.shape.words} {self.number}" if self.shape else pgettext("shape", "whot")


WHOT = Card("whot")
DECK = (*(card for card in Card if card.shape), *[WHOT] * MOST_WHOTS)


def deck_with(whots: int) -> tuple[Card, ...]:
    return DECK[: len(DECK) - MOST_WHOTS + whots]


def total(hand: Iterable[Card]) -> int:
    return sum(card.points for card in hand)

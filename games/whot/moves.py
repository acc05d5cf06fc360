"""The moves, and their canonical text."""

from dataclasses import dataclass
from functools import cached_property

from games.whot.cards import WHOT, Card, Shape


@dataclass(frozen=True)
class Play:
    card: Card
    request: Shape | None = None
    last: bool = False
    """The player says "Last card!"."""
    second: Card | None = None
    """In a double, the card that ends up on top."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.card, self.second) if self.second else (self.card,)

    @cached_property
    def text(self) -> str:
        words = ("play", *self.cards, self.request, "last" if self.last else None)
        return " ".join(filter(None, words))

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Market:
    text = "market"

    def __str__(self) -> str:
        return self.text


Move = Play | Market

MARKET = Market()


def _plays(card: Card, *announcements: bool) -> list[Play]:
    requests = list(Shape) if card is WHOT else [None]
    return [Play(card, request, last) for request in requests for last in announcements]


PLAYS = {card: [play.text for play in _plays(card, False)] for card in Card}
PLAYS_WITH_LAST = {card: [play.text for play in _plays(card, True, False)] for card in Card}
DOUBLES = {
    (card, second, last): Play(card, None, last, second)
    for card in Card
    for second in Card
    for last in (True, False)
    if card.shape and card.number == second.number
}
BY_TEXT: dict[str, Move] = {
    MARKET.text: MARKET,
    **{play.text: play for card in Card for play in _plays(card, True, False)},
    **{play.text: play for play in DOUBLES.values()},
}

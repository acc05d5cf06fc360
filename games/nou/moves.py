"""The moves, and their canonical text."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from games.nou.cards import Card, Suit


@dataclass(frozen=True)
class Play:
    card: Card
    names: Suit | None = None
    """The suit that a B or a C names."""

    @cached_property
    def text(self) -> str:
        return f"play {self.card} {self.names}" if self.names else f"play {self.card}"

    @property
    def suit(self) -> Suit:
        """The suit that a legal play puts in force."""
        suit = self.card.suit or self.names
        assert suit is not None
        return suit

    def __str__(self) -> str:
        return self.text


class Action(StrEnum):
    TAKE = "take"
    ACCEPT = "accept"
    PASS = "pass"


Move = Play | Action

TAKE, ACCEPT, PASS = Action.TAKE, Action.ACCEPT, Action.PASS


def plays_of(card: Card) -> list[Play]:
    return [Play(card)] if card.suit else [Play(card, suit) for suit in Suit]


PLAYS = {card: [play.text for play in plays_of(card)] for card in Card}
BY_TEXT: dict[str, Move] = {
    **{str(action): action for action in Action},
    **{play.text: play for card in Card for play in plays_of(card)},
}

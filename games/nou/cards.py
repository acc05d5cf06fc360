"""The 54 cards of a deck."""

from enum import StrEnum

from games.core.words import one


class Suit(StrEnum):
    SPADES = "s"
    HEARTS = "h"
    CLUBS = "c"
    DIAMONDS = "d"

    @property
    def words(self) -> str:
        """ "hearts"."""
        return self.name.lower()

    @property
    def one(self) -> str:
        """ "a heart"."""
        return f"a {self.words[:-1]}"


JACK, QUEEN, KING = "J", "Q", "K"
PLAIN_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
RANKS = (*PLAIN_RANKS, JACK, QUEEN, KING)
RANK_NAMES = {"A": "ace", JACK: "jack", QUEEN: "queen", KING: "king"}

_TEXTS = [*(rank + suit for suit in Suit for rank in RANKS), "B", "C"]


class Card(StrEnum):
    """`Card("10s")` or `Card("B")`. The B and the C have no suit, and are their own ranks."""

    vars().update({f"CARD_{text.upper()}": text for text in _TEXTS})

    def __init__(self, text: str) -> None:
        self.rank = text[:-1] or text
        self.suit = Suit(text[-1]) if text[:-1] else None
        self.attack = {JACK: 2, "B": 4}.get(self.rank, 0)
        self.order = _TEXTS.index(text)

    @property
    def words(self) -> str:
        """ "the 7 of hearts", "a B"."""
        if self.suit is None:
            return a_rank(self.rank)
        return f"the {RANK_NAMES.get(self.rank, self.rank)} of {self.suit.words}"


B, C = Card("B"), Card("C")
DECK = tuple(Card)


def a_rank(rank: str) -> str:
    """ "a 7", "an ace"."""
    return one(RANK_NAMES.get(rank, rank))

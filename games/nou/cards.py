"""The 54 cards of a deck."""

from enum import StrEnum

from games.core.i18n import plazy
from games.core.shedding.words import a_number


class Suit(StrEnum):
    SPADES = "s"
    HEARTS = "h"
    CLUBS = "c"
    DIAMONDS = "d"

    @property
    def words(self) -> str:
        """ "hearts"."""
        return str(_SUIT_NAMES[self])

    @property
    def one(self) -> str:
        """ "a heart"."""
        return str(_ANY_OF_SUIT[self])


JACK, QUEEN, KING = "J", "Q", "K"
PLAIN_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
RANKS = (*PLAIN_RANKS, JACK, QUEEN, KING)
RANK_NAMES = {"A": "ace", JACK: "jack", QUEEN: "queen", KING: "king"}

_SUIT_NAMES = {
    Suit.SPADES: plazy("suit", "spades"),
    Suit.HEARTS: plazy("suit", "hearts"),
    Suit.CLUBS: plazy("suit", "clubs"),
    Suit.DIAMONDS: plazy("suit", "diamonds"),
}
_ANY_OF_SUIT = {
    Suit.SPADES: plazy("accusative", "a spade"),
    Suit.HEARTS: plazy("accusative", "a heart"),
    Suit.CLUBS: plazy("accusative", "a club"),
    Suit.DIAMONDS: plazy("accusative", "a diamond"),
}
_ANY_OF_RANK = {
    "A": plazy("accusative", "an ace"),
    JACK: plazy("accusative", "a jack"),
    QUEEN: plazy("accusative", "a queen"),
    KING: plazy("accusative", "a king"),
    "B": plazy("accusative", "a B"),
    "C": plazy("accusative", "a C"),
}
_THE_CARD = {
    "A": plazy("accusative", "the ace of {suit}"),
    JACK: plazy("accusative", "the jack of {suit}"),
    QUEEN: plazy("accusative", "the queen of {suit}"),
    KING: plazy("accusative", "the king of {suit}"),
}
_THE_NUMBER_CARD = plazy("accusative", "the {number} of {suit}")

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
        """As a sentence's object: "the 7 of hearts", "a B"."""
        if self.suit is None:
            return a_rank(self.rank)
        return _THE_CARD.get(self.rank, _THE_NUMBER_CARD).format(
            number=self.rank, suit=self.suit.words
        )


B, C = Card("B"), Card("C")
DECK = tuple(Card)


def a_rank(rank: str) -> str:
    """ "a 7", "an ace"."""
    return a_number(int(rank)) if rank.isdecimal() else str(_ANY_OF_RANK[rank])

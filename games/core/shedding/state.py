"""The hands, the stock and the pile, and how cards move between them."""

from bisect import insort
from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter
from typing import Any, Generic, TypeVar

import msgspec

from games.core.chance import Chance
from games.core.game import BaseState, BaseView

CardT = TypeVar("CardT", bound=StrEnum)
"""A card's value is its text, and its attribute `order` is its place in a sorted hand."""

_ORDER = attrgetter("order")


def sorted_hand(cards: Iterable[CardT]) -> list[CardT]:
    return sorted(cards, key=_ORDER)


class Lacks(msgspec.Struct):
    """The suits that one seat drew on instead of following. It may have been bluffing."""

    drawn: int = 0
    """All the cards that the seat has drawn."""
    cleared: dict[str, int] = {}
    """For each suit, how many of those cannot now be a card of that suit in the hand."""

    def note_lack(self, suit: str) -> None:
        self.cleared[suit] = self.drawn

    def note_laid(self, suit: str | None) -> None:
        if suit in self.cleared:
            self.cleared[suit] += 1
            if self.cleared[suit] > self.drawn:  # So it was a bluff.
                del self.cleared[suit]

    def most_held(self, hand_size: int) -> dict[str, int]:
        return {str(suit): min(self.drawn - n, hand_size) for suit, n in self.cleared.items()}


class SheddingView(BaseView, Generic[CardT], frozen=True, kw_only=True):
    hand: list[CardT]
    hand_sizes: list[int]
    top: CardT
    pile: list[CardT]
    """Under the top card."""
    draw_size: int
    turn: int | None
    left: list[int]
    over: bool
    lacks: list[dict[str, int]]
    """For each seat, the most cards that it can hold of each suit that it drew on."""

    @property
    def out_of_play(self) -> list[int]:
        """The seats that left, and in a game that has them, those that were knocked out."""
        return self.left


class SheddingState(BaseState, Generic[CardT], kw_only=True):
    hands: list[list[CardT]]
    """Each is kept sorted, so that its order says nothing of when a card came."""
    stock: list[CardT]
    """The next card is the last."""
    pile: list[CardT]
    """The top card is the last."""
    lacks: list[Lacks]
    turn: int = 0
    direction: int = 1
    passes: int = 0
    """Turns in a row that ended with nothing laid and nothing left to draw."""

    @property
    def top(self) -> CardT:
        return self.pile[-1]

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or len(self.pile) > 1

    def seat_after(self, seat: int) -> int:
        seat = (seat + self.direction) % self.players
        return self.seat_after(seat) if seat in self.left or seat in self.knocked_out else seat

    def lay(self, seat: int, card: CardT, suit: str | None) -> None:
        self.hands[seat].remove(card)
        self.pile.append(card)
        self.passes = 0
        self.lacks[seat].note_laid(suit)

    def restock(self, chance: Chance) -> int:
        """Shuffle the pile, less its top card, and put it under the stock. Returns how many."""
        cards, self.pile = self.pile[:-1], self.pile[-1:]
        chance.shuffle(cards)
        self.stock[:0] = cards
        return len(cards)

    def draw(self, seat: int, count: int) -> tuple[CardT, ...]:
        """Move this many cards from the stock to the hand, or as many as there are."""
        stock, hand = self.stock, self.hands[seat]
        cards: tuple[CardT, ...] = ()
        while stock and len(cards) < count:
            cards += (card := stock.pop(),)
            insort(hand, card, key=_ORDER)
        self.lacks[seat].drawn += len(cards)
        return cards

    def put_back(self, seat: int, chance: Chance) -> int:
        """Shuffle a leaver's cards into the stock. Returns how many."""
        cards, self.hands[seat] = self.hands[seat], []
        self.stock += cards
        chance.shuffle(self.stock)
        self.lacks[seat] = Lacks()
        self.passes = 0
        return len(cards)

    def common_view(self, seat: int | None) -> dict[str, Any]:
        """The fields of a `SheddingView`."""
        hand_sizes = list(map(len, self.hands))
        return {
            "seat": seat,
            "hand": [] if seat is None else list(self.hands[seat]),
            "hand_sizes": hand_sizes,
            "top": self.top,
            "pile": self.pile[:-1],
            "draw_size": len(self.stock),
            "turn": None if self.over else self.turn,
            "left": list(self.left),
            "over": self.over,
            "lacks": list(map(Lacks.most_held, self.lacks, hand_sizes)),
        }

"""Deals of the hidden cards that fit what one seat has seen.

Each reshuffle puts a known batch of cards under the stock, so a card that was drawn earlier cannot
be one of them. A seat that draws is taken to lack what it could have laid, until it shows a bluff.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from games.core.chance import Chance
from games.core.shedding.events import HandReturned, PileReshuffled
from games.core.shedding.layout import Layout
from games.core.shedding.state import CardT, Lacks, SheddingView, sorted_hand


@dataclass(frozen=True)
class Lay(Generic[CardT]):
    seat: int
    card: CardT


@dataclass(frozen=True)
class Draw(Generic[CardT]):
    seat: int
    count: int
    cards: Sequence[CardT] = ()
    """Those that were seen."""
    instead_of: frozenset[CardT] = frozenset()
    """The cards that the seat could have laid."""
    is_pass: bool = False
    """It ended the turn, with nothing left to draw."""


Clue = Lay[Any] | Draw[Any] | PileReshuffled | HandReturned


@dataclass
class Slot(Generic[CardT]):
    """A card that is face down in a hand."""

    batch: int = 0
    """How many reshuffles there had been when it entered the stock."""
    ruled_out: frozenset[CardT] = field(default_factory=frozenset)


class Memory(Generic[CardT]):
    """What follows from the clues, which may begin anywhere, and end at the view."""

    def __init__(
        self, view: SheddingView[CardT], deck: Sequence[CardT], clues: Sequence[Clue]
    ) -> None:
        self.seat = view.seat
        self.passes = 0
        self.batches: list[Counter[CardT]] = [Counter(deck)]
        """The unseen cards, each in the earliest batch that it can belong to."""
        self._laid: list[CardT] = []
        sizes, stock_size, own = _rewind(view, clues)
        self.hands: list[list[Slot[CardT]]] = [[Slot() for _ in range(size)] for size in sizes]
        """The oldest card first."""
        self.stock = deque([0] * stock_size)
        """Each card's batch. The next card is the last."""
        self.batches[0] -= own
        for clue in clues:
            self._note(clue)

    def _note(self, clue: Clue) -> None:
        if isinstance(clue, Lay):
            self._note_lay(clue.seat, clue.card)
        elif isinstance(clue, Draw):
            self._note_draw(clue)
        elif isinstance(clue, PileReshuffled):
            self.stock.extendleft([len(self.batches)] * clue.count)
            self.batches.append(Counter(self._laid[:-1]))
            del self._laid[:-1]
        else:
            self.hands[clue.seat], self.passes = [], 0
            self.stock = deque([len(self.batches) - 1] * (len(self.stock) + clue.count))

    def _note_lay(self, seat: int, card: CardT) -> None:
        self._laid.append(card)
        self.passes = 0
        if seat == self.seat:
            return
        hand = self.hands[seat]
        slots = [it for it in hand if self._batch_of(card, it.batch) is not None] or hand
        if all(card in slot.ruled_out for slot in slots):  # So it was a bluff.
            for slot in hand:
                slot.ruled_out = frozenset()
        if slot_played := next((it for it in slots if card not in it.ruled_out), None):
            hand.remove(slot_played)
            self._turn_up(card, slot_played.batch)

    def _note_draw(self, draw: Draw[CardT]) -> None:
        self.passes = self.passes + 1 if draw.is_pass else 0
        batches = [self.stock.pop() for _ in range(min(draw.count, len(self.stock)))]
        for card, batch in zip(draw.cards, batches, strict=False):
            self._turn_up(card, batch)
        if draw.seat != self.seat:
            for slot in self.hands[draw.seat]:
                slot.ruled_out |= draw.instead_of
            self.hands[draw.seat] += map(Slot, batches)

    def _batch_of(self, card: CardT, latest: int) -> int | None:
        return next((it for it in range(latest, -1, -1) if self.batches[it][card] > 0), None)

    def _turn_up(self, card: CardT, latest: int) -> None:
        if (batch := self._batch_of(card, latest)) is not None:
            self.batches[batch][card] -= 1


def _rewind(
    view: SheddingView[CardT], clues: Sequence[Clue]
) -> tuple[list[int], int, Counter[CardT]]:
    """The hands' sizes, the stock's size and the seat's own cards, before the first clue."""
    sizes, stock_size, own = list(view.hand_sizes), view.draw_size, Counter(view.hand)
    for clue in clues:
        if isinstance(clue, Lay):
            sizes[clue.seat] += 1
            own[clue.card] += clue.seat == view.seat
        elif isinstance(clue, Draw):
            sizes[clue.seat] -= clue.count
            stock_size += clue.count
            own.subtract(clue.cards)
        else:
            stock_size -= clue.count
            if isinstance(clue, HandReturned):
                sizes[clue.seat] += clue.count
    return sizes, stock_size, +own


class Dealer(Generic[CardT]):
    def __init__(
        self,
        view: SheddingView[CardT],
        deck: Sequence[CardT],
        suit_of: Callable[[CardT], str | None],
        clues: Sequence[Clue],
    ) -> None:
        seats = range(len(view.hand_sizes))
        others = [seat for seat in seats if seat != view.seat]
        is_of_this_table = all(getattr(clue, "seat", 0) in seats for clue in clues)
        memory = Memory(view, deck, clues if is_of_this_table else ())
        if len(memory.stock) != view.draw_size or any(
            len(memory.hands[seat]) != view.hand_sizes[seat] for seat in others
        ):
            memory = Memory(view, deck, ())  # The history does not lead to this view.
        self.passes = memory.passes
        self._view = view
        self._stock = Counter(memory.stock)
        self._slots: list[list[tuple[int, frozenset[CardT]]]] = [[] for _ in memory.batches]
        for seat in others:
            for newer, slot in enumerate(reversed(memory.hands[seat])):
                suits = {suit for suit, most in view.lacks[seat].items() if most <= newer}
                lacked = [card for card in deck if suit_of(card) in suits] if suits else []
                self._slots[slot.batch].append((seat, slot.ruled_out.union(lacked)))
        for slots in self._slots:
            slots.sort(key=lambda slot: -len(slot[1]))  # The hardest to fill go first.

        unseen = Counter(deck) - Counter([*view.hand, *view.pile, view.top])
        self._batches: list[list[CardT]] = []
        for batch in reversed(memory.batches[1:]):
            self._batches.insert(0, list((batch & unseen).elements()))
            unseen -= batch
        self._batches.insert(0, list(unseen.elements()))
        self._deck = deck

    def deals(self, chance: Chance) -> Iterator[Layout[CardT]]:
        view = self._view
        while True:
            hands, stock = self._deal(chance)
            yield Layout(
                players=len(hands),
                hands=list(map(sorted_hand, hands)),
                stock=stock,
                pile=[*view.pile, view.top],
                lacks=[
                    Lacks(size, {suit: size - most for suit, most in lacks.items()})
                    for size, lacks in zip(view.hand_sizes, view.lacks, strict=True)
                ],
            )

    def _deal(self, chance: Chance) -> tuple[list[list[CardT]], list[CardT]]:
        view = self._view
        hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(view.lacks))]
        stock: list[CardT] = []
        pool: list[CardT] = []
        for batch, slots in enumerate(self._slots):
            in_stock, cards = self._stock[batch], self._batches[batch]
            room = len(slots) + in_stock
            # Older cards only fill what room the batch's own leave.
            spare = max(len(pool) - max(room - len(cards), 0), 0)
            later, pool = pool[:spare], pool[spare:] + cards
            while len(pool) < room:  # A set position may hold more cards than a deck.
                pool.append(chance.choice(self._deck))
            for seat, ruled_out in slots:
                fitting = [it for it in pool if it not in ruled_out] if ruled_out else pool
                hands[seat].append(card := chance.choice(fitting or pool))
                pool.remove(card)
            chance.shuffle(pool)
            stock[:0], pool = pool[:in_stock], later + pool[in_stock:]
        return hands, stock

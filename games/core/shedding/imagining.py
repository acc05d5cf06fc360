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
        slots = [it for it in hand if self.batches[it.batch][card] > 0] or hand[::-1]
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

    def _turn_up(self, card: CardT, latest: int) -> None:
        if batch := next((it for it in self.batches[latest::-1] if it[card] > 0), None):
            batch[card] -= 1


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


@dataclass
class Batch(Generic[CardT]):
    """Unseen cards, and the places that they fill."""

    cards: list[CardT]
    in_stock: int
    in_hands: list[tuple[int, frozenset[CardT]]] = field(default_factory=list)
    """Each is a seat, and the cards that are ruled out."""

    @property
    def room(self) -> int:
        return self.in_stock + len(self.in_hands)


class Dealer(Generic[CardT]):
    def __init__(
        self,
        view: SheddingView[CardT],
        deck: Sequence[CardT],
        suit_of: Callable[[CardT], str | None],
        clues: Sequence[Clue],
    ) -> None:
        memory = _recall(view, deck, clues)
        unseen = Counter(deck) - Counter([*view.hand, *view.pile, view.top])
        batches: list[Batch[CardT]] = []
        for number in reversed(range(len(memory.batches))):
            cards = memory.batches[number] & unseen if number else unseen
            batches.insert(0, Batch(list(cards.elements()), memory.stock.count(number)))
            unseen -= cards
        for seat, hand in enumerate(memory.hands):
            for newer, slot in enumerate(reversed(hand) if seat != view.seat else ()):
                suits = {suit for suit, most in view.lacks[seat].items() if most <= newer}
                lacked = [card for card in deck if suit_of(card) in suits]
                batches[slot.batch].in_hands.append((seat, slot.ruled_out.union(lacked)))
        self._batches = _merged_where_short(batches)
        for batch in self._batches:
            batch.in_hands.sort(key=lambda place: -len(place[1]))  # The hardest to fill go first.
        self._view, self._deck = view, deck
        self.passes = memory.passes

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
        spare: list[CardT] = []
        for batch in self._batches:
            missing = max(batch.room - len(batch.cards), 0)
            pool, spare = batch.cards + spare[:missing], spare[missing:]
            while len(pool) < batch.room:  # A set position may hold more cards than a deck.
                pool.append(chance.choice(self._deck))
            for seat, ruled_out in batch.in_hands:
                fitting = [it for it in pool if it not in ruled_out] if ruled_out else pool
                hands[seat].append(card := chance.choice(fitting or pool))
                pool.remove(card)
            chance.shuffle(pool)
            stock[:0] = pool[: batch.in_stock]
            spare += pool[batch.in_stock :]
        return hands, stock


def _recall(
    view: SheddingView[CardT], deck: Sequence[CardT], clues: Sequence[Clue]
) -> Memory[CardT]:
    """Clues that do not lead to the view are ignored."""
    seats = range(len(view.hand_sizes))
    if all(isinstance(clue, PileReshuffled) or clue.seat in seats for clue in clues):
        memory = Memory(view, deck, clues)
        if len(memory.stock) == view.draw_size and all(
            len(memory.hands[seat]) == view.hand_sizes[seat] for seat in seats if seat != view.seat
        ):
            return memory
    return Memory(view, deck, ())


def _merged_where_short(batches: list[Batch[CardT]]) -> list[Batch[CardT]]:
    """Of two equal cards, the memory may have struck off the wrong one."""
    merged: list[Batch[CardT]] = []
    spare = 0
    for batch in batches:
        if spare < 0:
            merged[-1].cards += batch.cards
            merged[-1].in_hands += batch.in_hands
            merged[-1].in_stock += batch.in_stock
        elif batch.cards or batch.room:
            merged.append(batch)
        spare += len(batch.cards) - batch.room
    return merged

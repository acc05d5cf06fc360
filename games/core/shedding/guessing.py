"""A bot's guess at another hand in a shedding game, from what everyone has seen."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Generic

from games.core.shedding.state import CardT, SheddingView


def seats_in_turn(view: SheddingView[CardT], direction: int = 1) -> list[int]:
    """The other seats still playing, from the next one on."""
    players, own = len(view.hand_sizes), view.seat or 0
    seats = [(own + direction * places) % players for places in range(1, players)]
    return [seat for seat in seats if seat not in view.out_of_play]


class HiddenHand(Generic[CardT]):
    """Takes each card as an independent draw from those unseen, less what its holder lacks."""

    def __init__(
        self,
        view: SheddingView[CardT],
        seat: int,
        deck: Iterable[CardT],
        suit_of: Callable[[CardT], str | None],
    ) -> None:
        self.size = view.hand_sizes[seat]
        seen = Counter([*view.hand, *view.pile, view.top])
        self._unseen = Counter(deck) - seen
        self._chances: dict[frozenset[CardT], float] = {}
        self._pools: list[tuple[Counter[CardT], int]] = []

        def ruled_out(newer_cards: int) -> set[str | None]:
            lacks = view.lacks[seat].items()
            suits: set[str | None] = {suit for suit, most in lacks if most <= newer_cards}
            # Whoever could not follow a suit had no wild card either.
            return {*suits, None} if suits else suits

        for suits, cards in groupby(range(self.size), ruled_out):
            pool = {card: n for card, n in self._unseen.items() if suit_of(card) not in suits}
            self._pools.append((Counter(pool) or self._unseen, len(list(cards))))

    def chance_of_none(self, wanted: frozenset[CardT], drawn: int = 0) -> float:
        """The chance that it holds none of these cards, even after drawing some more."""
        if wanted not in self._chances:
            chance = 1.0
            for pool, cards in self._pools:
                chance *= _share_outside(wanted, pool) ** cards
            self._chances[wanted] = chance
        chance = self._chances[wanted]
        return chance * _share_outside(wanted, self._unseen) ** drawn if drawn else chance


def _share_outside(wanted: frozenset[CardT], pool: Counter[CardT]) -> float:
    return 1 - sum([pool.get(card, 0) for card in wanted]) / (pool.total() or 1)

"""Counts resource cards. Only a theft that the seat did not see leaves a doubt."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from typing import TypeVar

from games.catan import goods
from games.catan.events.building import Built, CardBought, Monopolised, PlentyTaken
from games.catan.events.dice import Discarded, Produced, Stole
from games.catan.events.trade import Answered, BankTraded, Countered, Offered, Traded
from games.catan.goods import (
    CARD_COST,
    CITY_COST,
    NAMES,
    RESOURCES,
    ROAD_COST,
    SETTLEMENT_COST,
    Goods,
    from_names,
)
from games.core.events import Event, Left

MOST_CASES = 600
"""Beyond these the least likely are dropped, which is why the bounds are kept too."""
_COSTS = {"road": ROAD_COST, "settlement": SETTLEMENT_COST, "city": CITY_COST}
_KINDS = len(RESOURCES)

T = TypeVar("T")
Case = tuple[int, ...]


class Count:
    """Each list has a slot for each resource of each seat, in order."""

    def __init__(self, players: int, events: Sequence[Event]) -> None:
        slots = players * _KINDS
        self.least = [0] * slots
        self.most = [inf] * slots
        """These bounds hold wherever the history begins."""
        self._public = [0] * slots
        self._cases: dict[Case, float] = {(0,) * slots: 1}
        """What unseen thefts may have added to the public count, and how likely that is."""
        self._asked: Goods = goods.NOTHING
        self._left: set[int] = set()
        for event in events:
            self._see(event)

    def deals(self) -> list[tuple[list[list[int]], float]]:
        """Everyone's hand in each case, if all were empty when the history began."""
        return [
            (by_seat([a + b for a, b in zip(self._public, case, strict=True)]), weight)
            for case, weight in self._cases.items()
        ]

    def _see(self, event: Event) -> None:
        match event:
            case Produced():
                for it in event.yields:
                    self._add(event.seat * _KINDS + NAMES.index(it.resource), it.count)
            case Built(free=False):
                self._exchange(event.seat, give=_COSTS[event.piece])
            case CardBought():
                self._exchange(event.seat, give=CARD_COST)
            case BankTraded():
                self._exchange(event.seat, from_names(event.give), from_names(event.take))
            case Traded():
                self._exchange(event.seat, from_names(event.give), from_names(event.take))
                self._exchange(event.partner, from_names(event.take), from_names(event.give))
            case Offered():
                self._asked = from_names(event.take)
                self.show(event.seat, from_names(event.give))
            case Countered():
                self.show(event.seat, from_names(event.give))
            case Answered(accepted=True):
                self.show(event.seat, self._asked)
            case Discarded() if event.seat not in self._left:
                self._exchange(event.seat, give=from_names(event.goods))
            case PlentyTaken():
                self._exchange(event.seat, take=from_names(event.goods))
            case Monopolised():
                self._monopolise(event)
            case Stole(resource=None):
                self._steal_unseen(event.seat, event.victim)
            case Stole(resource=str(name)):
                self._steal_seen(event.seat, event.victim, NAMES.index(name))
            case Left():
                self._empty(event.seat)

    def show(self, seat: int, cards: Goods) -> None:
        """The seat is known to hold these."""
        for slot, count in enumerate(cards, seat * _KINDS):
            if count > self.least[slot]:
                self.least[slot] = count
                self._keep(slot, count, inf)

    def _exchange(
        self, seat: int, give: Goods = goods.NOTHING, take: Goods = goods.NOTHING
    ) -> None:
        self.show(seat, give)
        for slot, (out, gained) in enumerate(zip(give, take, strict=True), seat * _KINDS):
            if gained != out:
                self._add(slot, gained - out)

    def _add(self, slot: int, count: int) -> None:
        self._public[slot] += count
        self.least[slot] += count
        self.most[slot] += count

    def _keep(self, slot: int, least: int, most: float) -> None:
        public = self._public[slot]
        self._cases = {
            case: weight
            for case, weight in self._cases.items()
            if least <= public + case[slot] <= most
        }

    def _monopolise(self, event: Monopolised) -> None:
        resource = NAMES.index(event.resource)
        for seat, count in enumerate(event.taken):
            if seat != event.seat:
                slot = seat * _KINDS + resource
                self._keep(slot, count, count)
                self._public[slot] -= count
                self.least[slot] = self.most[slot] = 0
        self._add(event.seat * _KINDS + resource, sum(event.taken))

    def _steal_seen(self, thief: int, victim: int, resource: int) -> None:
        self.show(victim, goods.of(resource))
        slot = victim * _KINDS + resource
        # The more of it the victim held, the likelier it was to be drawn.
        self._cases = {it: w * (self._public[slot] + it[slot]) for it, w in self._cases.items()}
        self._add(slot, -1)
        self._add(thief * _KINDS + resource, 1)

    def _steal_unseen(self, thief: int, victim: int) -> None:
        cases: dict[Case, float] = defaultdict(float)
        total = sum(self._cases.values())
        for resource in RESOURCES:
            source, target = victim * _KINDS + resource, thief * _KINDS + resource
            self.least[source] = max(0, self.least[source] - 1)
            self.most[target] += self.most[source] > 0
            for case, weight in self._cases.items():
                if (held := self._public[source] + case[source]) > 0:
                    after = list(case)
                    after[source] -= 1
                    after[target] += 1
                    cases[tuple(after)] += held * weight / total
        likeliest = sorted(cases, key=cases.__getitem__, reverse=True)[:MOST_CASES]
        self._cases = {case: cases[case] for case in likeliest}

    def _empty(self, seat: int) -> None:
        self._left.add(seat)
        own = slice(seat * _KINDS, (seat + 1) * _KINDS)
        self._public[own] = self.least[own] = goods.NOTHING
        self.most[own] = goods.NOTHING
        cases: dict[Case, float] = defaultdict(float)
        for case, weight in self._cases.items():
            cases[(*case[: own.start], *goods.NOTHING, *case[own.stop :])] += weight
        self._cases = cases


def by_seat(slots: list[T]) -> list[list[T]]:
    return [slots[start : start + _KINDS] for start in range(0, len(slots), _KINDS)]

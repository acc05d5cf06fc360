"""Each seat's strength between two turns: a weighted sum of features.

A seat's chance of winning is its share of the exponentials of all strengths.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import exp, log
from operator import mul

from games.catan.board import MAX_CITIES, MAX_ROADS, MAX_SETTLEMENTS
from games.catan.bot.routes import Route
from games.catan.expert import production
from games.catan.expert.situation import Situation
from games.catan.expert.terrain import Sites
from games.catan.expert.weights import Weights
from games.catan.geometry import Corner, Field
from games.catan.goods import CARD_COST, CITY_COST, NAMES, ROAD_COST, SETTLEMENT_COST, Goods
from games.catan.rules.awards import LEAST
from games.catan.state import State

_NEEDS = range(1, 8)
_LASTING = (
    *production.FEATURES,
    *("best site", "second site", "third site", "site reached", "site a road away", "any site"),
    *("longest road", "lead in roads", "near longest road", "pace to longest road", "run", "roads"),
    *("largest army", "lead in knights", "near largest army", "pace to largest army"),
    *("knights played", "knight in hand", "knights in hand", "road building", "plenty", "monopoly"),
    *("cards left to buy", "rolls next", "turns to wait", "points needed"),
    *(f"needs {count}" for count in _NEEDS),
)
_ROBBER = ("pips robbed", "pips robbed with a knight in hand", "share robbed")
_HAND = (
    *(f"{name} in hand" for name in NAMES),
    *("scarce cards", "cards at risk", "near the limit"),
    *("near a city", "near a settlement", "near a good site", "near a card", "near either"),
    *("near a card for the army", "near roads for the award", "near either and next"),
)
FEATURES = (*_LASTING, *_ROBBER, *_HAND)

SURE = 25.0
"""The strength of a seat that has the points to win."""
ROAD_DISCOUNT = 0.65
"""The share of a site's worth that is left for each road still to be built."""


@cache
def learned() -> Weights:
    return Weights.read(FEATURES)


def settling_cost(roads: int) -> Goods:
    return [a + roads * b for a, b in zip(SETTLEMENT_COST, ROAD_COST, strict=True)]


def combined(strengths: Iterable[float]) -> float:
    """The strength of one opponent who is as likely to win as these together."""
    return log(sum(map(exp, strengths)))


class Judge:
    """Holds what no purchase changes."""

    def __init__(self, state: State, weights: Weights, next_to_roll: int) -> None:
        self.state = state
        self.weights = weights
        self.order = sorted(state.remaining, key=lambda it: (it - next_to_roll) % state.players)

    def outlooks(self, situation: Situation, seats: Iterable[int] = ()) -> dict[int, "Outlook"]:
        """Of these seats, or else of all."""
        find, all_taken = situation.terrain.sites, (situation.roads, situation.buildings)
        sites = {
            seat: find(own.roads, own.buildings, *all_taken)
            for seat, own in enumerate(situation.holdings)
            if seat in self.order
        }
        return {seat: Outlook(self, situation, seat, sites) for seat in seats or self.order}


def chances(state: State, weights: Weights) -> list[float]:
    outlooks = Judge(state, weights, state.turn).outlooks(Situation.of(state))
    powers = [
        exp(outlooks[seat].strength(player.hand, state.board.robber)) if seat in outlooks else 0
        for seat, player in enumerate(state.seats)
    ]
    return [power / sum(powers) for power in powers]


class Outlook:
    """One seat in one situation. Only the hand and the robber are left open."""

    def __init__(
        self, judge: Judge, situation: Situation, seat: int, sites: dict[int, Sites]
    ) -> None:
        state, self._situation, self._seat = judge.state, situation, seat
        self.own = own = situation.holdings[seat]
        self.production = situation.terrain.production(own.settlements, own.cities)
        self.points_needed = needed = state.points_to_win - situation.points(seat)
        self.roads_left = MAX_ROADS - own.roads.bit_count()
        self.can_settle = own.settlements.bit_count() < MAX_SETTLEMENTS
        self.can_upgrade = own.settlements > 0 and own.cities.bit_count() < MAX_CITIES
        self._cards_left, self._limit = len(state.deck), state.discard_limit
        self._wait = judge.order.index(seat)
        self._risk = 1 - (5 / 6) ** (self._wait + 1)
        self._rivals = situation.holdings[:seat] + situation.holdings[seat + 1 :]
        self.sites = self._ranked(sites)
        """The best first, each with its worth."""
        self.lasting = [
            *self.production.features,
            *self._site_features(),
            *self._road_features(),
            *self._card_features(),
            self._wait == 0,
            min(self._wait, 3) / 3,
            needed / 4,
            *[needed == count for count in _NEEDS],
        ]
        weights = judge.weights.blended(max(1, needed), len(judge.order), state.classic)
        self.base: float = sum(map(mul, weights, self.lasting))
        self._robber_weights = weights[len(_LASTING) : -len(_HAND)]
        self._hand_weights = weights[-len(_HAND) :]
        self._hand_worths: dict[Goods, float] = {}

    def features(self, hand: Goods, robber: Field | None) -> list[float]:
        return [*self.lasting, *self._robber_features(robber), *self._hand_features(hand)]

    def strength(self, hand: Goods, robber: Field | None) -> float:
        if self.points_needed <= 0:
            return SURE
        return self.base + self.hand_worth(hand) + self.robber_worth(robber)

    def hand_worth(self, hand: Goods) -> float:
        if (worth := self._hand_worths.get(key := tuple(hand))) is None:
            worth = self._hand_worths[key] = _weighed(self._hand_weights, self._hand_features(hand))
        return worth

    def robber_worth(self, robber: Field | None) -> float:
        if robber not in self.production.by_field:
            return 0
        return _weighed(self._robber_weights, self._robber_features(robber))

    def _ranked(self, sites: dict[int, Sites]) -> list[tuple[float, Corner, Route]]:
        now = soon = 0
        for other, theirs in sites.items():
            if other != self._seat:
                now, soon = now | theirs.spoils_now, soon | theirs.spoils_soon
        ranked = []
        if self.can_settle or self.can_upgrade:
            for corner, route in sites[self._seat].routes.items():
                if len(route) <= self.roads_left:
                    worth = (3 + self.production.worth(corner)) * ROAD_DISCOUNT ** len(route) / 10
                    if now >> corner & 1:
                        worth *= 0.45 if route else 0.75
                    elif soon >> corner & 1:
                        worth *= 0.7 if route else 0.9
                    ranked.append((worth, corner, route))
        return sorted(ranked, reverse=True)

    def _site_features(self) -> list[float]:
        around, crowded, worths = self._situation.terrain.around, 0, []
        for worth, corner, _ in self.sites[:7]:
            if not crowded >> corner & 1:
                crowded |= around[corner]
                worths.append(worth)
        nearest = min([len(route) for _, _, route in self.sites], default=9)
        self._settling = settling_cost(nearest) if self.sites and self.can_settle else None
        return [*[*worths, 0, 0, 0][:3], nearest == 0, nearest <= 1, nearest <= 2]

    def _road_features(self) -> list[float]:
        run, rival = self.own.run, max([it.run for it in self._rivals])
        holds = self._situation.longest_road == self._seat
        lacking = max(1, max(LEAST["longest_road"], rival + 1) - run)
        self._road_cost = [lacking * count for count in ROAD_COST]
        self._near_road = 0 if holds or lacking > self.roads_left else 0.7 ** (lacking - 1)
        return [
            holds,
            holds and 1 - 0.6 ** (run - rival),
            self._near_road,
            self._near_road * self.production.road_pace,
            min(run, 10) / 5,
            self.own.roads.bit_count() / 10,
        ]

    def _card_features(self) -> list[float]:
        played, (held, *others) = self.own.knights, self.own.actions
        holds = self._situation.largest_army == self._seat
        rival = max([it.army for it in self._rivals])
        lacking = max(0, max(LEAST["largest_army"], rival + 1) - played - held)
        self._near_army = 0 if holds or lacking > self._cards_left else 0.6**lacking
        return [
            holds,
            holds and 1 - 0.5 ** max(-1, played + held - rival),
            self._near_army,
            self._near_army * self.production.card_pace,
            min(played, 5) / 2,
            min(held, 1),
            held,
            *others,
            min(self._cards_left, 8) / 8 * self.production.card_pace,
        ]

    def _robber_features(self, robber: Field | None) -> Sequence[float]:
        count = self.production.by_field.get(robber)
        if robber is None or not count:
            return 0, 0, 0
        resource = self._situation.terrain.board.resources[robber]
        assert resource is not None
        share = count / (self.production.income[resource] + 2)
        return count / 10, count / 10 * min(self.own.actions[0], 1), share

    def _hand_features(self, hand: Goods) -> list[float]:
        closeness, size = self.production.closeness, sum(hand)
        city = closeness(hand, CITY_COST) if self.can_upgrade else 0
        settlement = closeness(hand, self._settling) if self._settling else 0
        card = closeness(hand, CARD_COST) if self._cards_left else 0
        either = max(city, settlement)
        return [
            *[count / 3 if count < 3 else (count + 2) / 6 for count in hand],
            sum([it for it, count in zip(self.production.scarcity, hand, strict=True) if count]),
            size // 2 * self._risk if size > self._limit else 0,
            max(0, size + 3 - self._limit) * self._risk if size <= self._limit else 0,
            city,
            settlement,
            settlement and settlement * self.sites[0][0],
            card,
            either,
            card * self._near_army,
            closeness(hand, self._road_cost) if self._near_road > 0.2 else 0,
            0 if self._wait else either,
        ]


def _weighed(weights: Sequence[float], features: Sequence[float]) -> float:
    total: float = sum(map(mul, weights, features))
    return total

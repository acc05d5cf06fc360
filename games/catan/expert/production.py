"""What a set of buildings brings in, and how near a hand is to a purchase."""

from math import log

from games.catan.board import ANY_HARBOUR_RATE, BANK_RATE, MAX_CITIES, MAX_SETTLEMENTS, Board, pips
from games.catan.bot.economy import wait
from games.catan.geometry import Corner, Field
from games.catan.goods import CARD_COST, CITY_COST, NAMES, NOTHING, RESOURCES, ROAD_COST, Goods

FEATURES = (
    *(f"{name} pips" for name in NAMES),
    *(f"some {name}" for name in NAMES),
    "log of pips",
    "pace of cities",
    "pace of settling",
    "pace of cards",
    "pace of roads",
    "pace of everything",
    "gain from harbours",
    "numbers",
    "richest field",
    "settlements",
    "no settlement",
    "no settlement left",
    "no city left",
    "best city",
)
_SETTLING = (2, 2, 1, 1, 0)
_EVERYTHING = (3, 3, 3, 5, 5)
HALFWAY = 8
"""A hand that is this many rolls from a purchase counts as halfway there."""
TRADE_DELAY = 1.5
"""A card that must come from the bank counts as this many rolls away."""


class Production:
    def __init__(self, board: Board, settlements: list[Corner], cities: list[Corner]) -> None:
        self._board = board
        self._worths: dict[Corner, float] = {}
        self.rates = rates = board.rates_at(settlements + cities)
        self.income = income = [0] * len(RESOURCES)
        self.by_field: dict[Field | None, int] = {}
        for corner in settlements + cities + cities:
            for field in board.island.corner_fields[corner]:
                if (resource := board.resources[field]) is not None:
                    count = pips(board.numbers[field])
                    income[resource] += count
                    self.by_field[field] = self.by_field.get(field, 0) + count

        traded = sum([count / rate for count, rate in zip(income, rates, strict=True)])
        self.delays = [36 / (count + traded / 2 + 0.5) for count in income]
        """The rolls that it takes to get one more of each resource."""
        self.scarcity = [3 / (3 + count) for count in income]
        self._scarcest_first = sorted(RESOURCES, key=income.__getitem__)
        self.card_pace, self.road_pace = self._pace(CARD_COST), self._pace(ROAD_COST)
        self.features = [
            *[count / 10 for count in income],
            *[1 - it for it in self.scarcity],
            log(sum(income) + 2),
            self._pace(CITY_COST),
            self._pace(_SETTLING),
            self.card_pace,
            self.road_pace,
            self._pace(_EVERYTHING),
            (traded - sum(income) / BANK_RATE) / 2,
            len({board.numbers[field] for field in self.by_field if field is not None}) / 5,
            max(self.by_field.values(), default=0) / 10,
            len(settlements) / 3,
            not settlements,
            len(settlements) == MAX_SETTLEMENTS,
            len(cities) == MAX_CITIES,
            max(map(self.pips_at, settlements), default=0) / 10,
        ]

    def pips_at(self, corner: Corner) -> int:
        board = self._board
        return sum([pips(board.numbers[field]) for field in board.island.corner_fields[corner]])

    def worth(self, corner: Corner) -> float:
        """Of one more building there, in pips, with scarce resources and harbours counted up."""
        if corner not in self._worths:
            board, total = self._board, 0.0
            for field in board.island.corner_fields[corner]:
                if (resource := board.resources[field]) is not None:
                    total += pips(board.numbers[field]) * (0.8 + 0.6 * self.scarcity[resource])
            if min(rates := board.rates_at([corner])) <= ANY_HARBOUR_RATE:
                for count, old, new in zip(self.income, self.rates, rates, strict=True):
                    total += 1.5 * count * max(0, 1 / new - 1 / old)
            self._worths[corner] = total
        return self._worths[corner]

    def closeness(self, hand: Goods, cost: Goods) -> float:
        """1 if the hand pays for it, and nearer 0 the longer it will take."""
        trades, rates = 0, self.rates
        for resource in RESOURCES:
            if (spare := hand[resource] - cost[resource]) > 1:
                trades += spare // rates[resource]
        rolls = 0.0
        for resource in self._scarcest_first:
            if (short := cost[resource] - hand[resource]) > 0:
                bought = short if short < trades else trades
                trades -= bought
                rolls += bought * TRADE_DELAY + (short - bought) * self.delays[resource]
        return HALFWAY / (HALFWAY + rolls)

    def _pace(self, cost: Goods) -> float:
        """The cards spent on this in two rolls, if nothing else were bought."""
        return 2 * sum(cost) / wait(cost, NOTHING, self.income, self.rates)

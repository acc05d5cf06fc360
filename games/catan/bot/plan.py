"""Judges a hand by how near it is to the goals, and finds the best thing to spend it on."""

from collections.abc import Iterator
from typing import NamedTuple

from games.catan import moves
from games.catan.bot.economy import Economy, wait
from games.catan.bot.goals import Goal, goals
from games.catan.bot.position import Position
from games.catan.geometry import Edge
from games.catan.goods import NOTHING, RESOURCES, ROAD_COST, Goods, singly

PATIENCE = 0.93
"""The share of a goal's worth that is left for each roll that it lies ahead."""
SECOND_GOAL = 0.25
"""How much the next best kind of goal counts beside the best."""
SPARE_CARD = 0.06
"""What any card is worth in points, whether or not a goal needs it."""
SEVEN_RISK = 0.08
"""In points, for each card that a 7 would take."""
ROAD_BONUS = 0.14
"""A road towards a goal is worth a little more than its two cards, as nobody can steal it."""
LUMP = 0.5
"""Rolls added for each missing card, because production does not come evenly."""


class Step(NamedTuple):
    value: float
    """What is gained at once, and the value of the hand that is left."""
    move: moves.Move
    """The purchase, or else the first of the bank trades that it needs."""
    cost: Goods = NOTHING


class Plan:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.economy = Economy(position)
        self.goals = goals(position, self.economy)

    def value(self, hand: Goods, open_goals: list[Goal] | None = None) -> float:
        """The hand's worth in points, if nothing more is bought with it in this turn."""
        by_price: dict[Goods, float] = {}
        for goal in self.goals if open_goals is None else open_goals:
            prospect = goal.worth * PATIENCE ** self._wait(goal.cost, hand)
            by_price[goal.price] = max(prospect, by_price.get(goal.price, 0))
        *_, second, best = 0.0, 0.0, *sorted(by_price.values())
        size = sum(hand)
        risk = SEVEN_RISK * (size // 2) if size > self.position.easy_hand else 0
        return best + SECOND_GOAL * second + SPARE_CARD * size - risk

    def value_of_saving(self, hand: Goods) -> float:
        """Saving serves only the goals that cannot be paid for yet. Counting the others too would
        make a rich hand look too good to spend."""
        return self.value(hand, [goal for goal in self.goals if not self._pay(goal.cost, hand)])

    def promise(self, hand: Goods) -> float:
        """The hand's worth in points, if it may still be spent."""
        return max([self.value_of_saving(hand), *(step.value for step in self.steps(hand))])

    def steps(self, hand: Goods) -> Iterator[Step]:
        """A step towards each goal for which the hand can pay, through the bank if need be."""
        island = self.position.island
        for goal in self.goals:
            if paid := self._pay(goal.cost, hand):
                left, trade = paid
                rest = [other for other in self.goals if other is not goal or _repeats(goal)]
                move = moves.BuildRoad(island, goal.route[0]) if goal.route else goal.move
                assert move is not None
                yield Step(goal.prize + self.value(left, rest), trade or move, goal.cost)
            elif goal.route and (paid := self._pay(ROAD_COST, hand)):
                left, trade = paid
                value = ROAD_BONUS + self.value(left, self.after_road(goal.route[0]))
                yield Step(value, trade or moves.BuildRoad(island, goal.route[0]), ROAD_COST)

    def after_road(self, edge: Edge) -> list[Goal]:
        return [
            goal._replace(route=goal.route[1:]) if goal.route[:1] == (edge,) else goal
            for goal in self.goals
        ]

    def _wait(self, cost: Goods, hand: Goods) -> float:
        rates = self.economy.rates
        missing = 0
        for price, held, rate in zip(cost, hand, rates, strict=True):
            missing += price - held if price > held else -((held - price) // rate)
        if missing <= 0:
            return 0
        return wait(cost, hand, self.economy.income, rates) + LUMP * (1 + missing)

    def _pay(self, cost: Goods, hand: Goods) -> tuple[Goods, moves.BankTrade | None] | None:
        """The hand that is left, and the first bank trade needed, if the cost can be met."""
        rates, income = self.economy.rates, self.economy.income
        left = [held - price for held, price in zip(hand, cost, strict=True)]
        first = None
        if any(-count > stock for count, stock in zip(left, self.position.bank, strict=True)):
            return None
        for take in singly([-count for count in left]):
            spare = [resource for resource in RESOURCES if left[resource] >= rates[resource]]
            if not spare:
                return None
            give = min(spare, key=lambda r: (rates[r], -left[r] - income[r] / 4))
            left[give] -= rates[give]
            left[take] += 1
            first = first or moves.BankTrade(give, take)
        return left, first


def _repeats(goal: Goal) -> bool:
    return isinstance(goal.move, moves.BuyCard)


def exchanged(hand: Goods, give: Goods, take: Goods) -> list[int]:
    return [held - out + gained for held, out, gained in zip(hand, give, take, strict=True)]

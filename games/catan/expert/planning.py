"""The rest of a turn: a beam search over what the hand can buy, through the bank if need be.

A value is the log-odds of winning, once the turn has ended.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from games.catan import goods, moves
from games.catan.bot.plan import exchanged
from games.catan.bot.routes import Route
from games.catan.expert.evaluation import SURE, Judge, Outlook, combined, settling_cost
from games.catan.expert.situation import ACTIONS, Situation
from games.catan.expert.terrain import members
from games.catan.goods import CARD_COST, CITY_COST, RESOURCES, ROAD_COST, Card, Goods
from games.catan.moves import Move

BEAM = 4
MANY_NODES = 120
"""After these the beam is one wide, which bounds the time for a very rich hand."""
MOST_PURCHASES = 6
SITES_TRIED = 3
LONGEST_EXTENSION = 4
HAND_SHARE = 0.9
"""Of the worth of a hand that is kept. At its full worth, building would seem no better."""
URGE = 0.2
"""For each building and award gained, as the evaluation may mistake a hand for what it can buy."""

Hand = tuple[int, ...]
Rivals = tuple[dict[int, Outlook], dict[int, float]]
"""Their outlooks and their strengths, by seat."""


class Node:
    """A situation that the seat could reach in this turn."""

    def __init__(self, plan: "Plan", situation: Situation, bought: int) -> None:
        self.plan, self.situation, self.bought = plan, situation, bought
        self.outlook = plan.judge.outlooks(situation, [plan.seat])[plan.seat]
        self.has_won = self.outlook.points_needed <= 0
        rivals, self.strengths = plan.rivals(situation)
        self.outlooks = {plan.seat: self.outlook, **rivals}
        own = self.outlook.base + self.outlook.robber_worth(plan.judge.state.board.robber)
        gained = situation.feats(plan.seat) - plan.start.feats(plan.seat)
        self._lead = own + URGE * gained - combined(self.strengths.values())

    def change_in_hand(self, seat: int, give: Goods, take: Goods) -> float:
        hand, worth = self.plan.hands[seat], self.outlooks[seat].hand_worth
        return worth(exchanged(hand, give, take)) - worth(hand)

    def value(self, hand: Goods) -> float:
        if self.has_won:
            return SURE
        if not self.bought:
            return self._lead + HAND_SHARE * self.outlook.hand_worth(hand)
        chance = sum([share / (1 + exp(-node.value(hand))) for share, node in self._draws])
        return log(chance / max(1 - chance, exp(-SURE)))

    @cached_property
    def _draws(self) -> list[tuple[float, "Node"]]:
        """The cards just bought hold a point, or they do not."""
        plan, unseen = self.plan, self.plan.unseen
        others = unseen.total() - unseen["point"]
        none = (others / unseen.total()) ** self.bought
        draws = []
        for points, share in enumerate((none, 1 - none)):
            actions = [(self.bought - points) * unseen[it] / max(1, others) for it in ACTIONS]
            draws.append((share, plan.node(self.situation.with_cards(plan.seat, actions, points))))
        return draws


class Step(NamedTuple):
    value: float
    node: Node
    hand: Hand
    free_roads: int
    first: Move | None


class Plan:
    def __init__(self, judge: Judge, seat: int, hands: Sequence[Goods] = ()) -> None:
        self.judge, self.seat = judge, seat
        self.hands = hands or [player.hand for player in judge.state.seats]
        self.start = Situation.of(judge.state)
        self._island = judge.state.board.island
        self._nodes: dict[tuple[Situation, int], Node] = {}
        self._rivals: dict[Hashable, Rivals] = {}

    @cached_property
    def unseen(self) -> Counter[Card]:
        state = self.judge.state
        held = [it.cards for seat, it in enumerate(state.seats) if seat != self.seat]
        return Counter(state.deck + [card for cards in held for card in cards])

    def node(self, situation: Situation, bought: int = 0) -> Node:
        if (found := self._nodes.get((situation, bought))) is None:
            found = self._nodes[situation, bought] = Node(self, situation, bought)
        return found

    def rivals(self, situation: Situation) -> Rivals:
        """Most purchases leave them as they were."""
        awards = situation.longest_road, situation.largest_army
        key = situation.roads, situation.buildings, awards, situation.holdings[self.seat].army
        if key not in self._rivals:
            seats = [seat for seat in self.judge.order if seat != self.seat]
            outlooks, robber = self.judge.outlooks(situation, seats), self.judge.state.board.robber
            strengths = {
                seat: it.strength(self.hands[seat], robber) for seat, it in outlooks.items()
            }
            self._rivals[key] = outlooks, strengths
        return self._rivals[key]

    def best(self, node: Node, hand: Goods, free_roads: int = 0) -> float:
        return max(self.values(node, hand, free_roads).values())

    def values(self, node: Node, hand: Goods, free_roads: int = 0) -> dict[Move, float]:
        """For each move that is worth a thought, the value of the best turn that begins with it."""
        values: dict[Move, float] = {moves.End(): node.value(hand)}
        beam, seen = [Step(0, node, tuple(hand), free_roads, None)], set()
        for depth in range(MOST_PURCHASES):
            steps = []
            for step in beam:
                for move, after, left, free in self._options(step):
                    if (after, left) not in seen:
                        seen.add((after, left))
                        value = after.value(left) - depth * 1e-6  # The shorter of two wins
                        steps.append(Step(value, after, left, free, first := step.first or move))
                        values[first] = max(value, values.get(first, value))
            beam = sorted(steps, key=lambda step: -step.value)[
                : BEAM if len(self._nodes) < MANY_NODES else 1
            ]
            if not beam or beam[0].node.has_won:
                break
        return values

    def _options(self, step: Step) -> Iterator[tuple[Move, Node, Hand, int]]:
        node, hand, free = step.node, step.hand, step.free_roads
        outlook, situation, seat, island = node.outlook, node.situation, self.seat, self._island
        for route in self._routes(step):
            if paid := self._pay(node, hand, _road_cost(len(route) - free)):
                after = self.node(situation.with_roads(seat, route), node.bought)
                move = paid[1] or moves.BuildRoad(island, route[0])
                yield move, after, paid[0], max(0, free - len(route))
        if free:
            return
        if node.bought < len(self.judge.state.deck) and (paid := self._pay(node, hand, CARD_COST)):
            yield paid[1] or moves.BuyCard(), self.node(situation, node.bought + 1), paid[0], 0
        if outlook.can_upgrade and (paid := self._pay(node, hand, CITY_COST)):
            corners = sorted(members(outlook.own.settlements), key=outlook.production.pips_at)
            for corner in corners[-3:]:
                after = self.node(situation.with_city(seat, corner), node.bought)
                yield paid[1] or moves.BuildCity(island, corner), after, paid[0], 0
        if outlook.can_settle and self._pay(node, hand, goods.SETTLEMENT_COST):
            tried = 0
            for _, corner, route in outlook.sites:
                if tried < SITES_TRIED and (
                    paid := self._pay(node, hand, settling_cost(len(route)))
                ):
                    tried += 1
                    built = situation.with_roads(seat, route).with_settlement(seat, corner)
                    road = moves.BuildRoad(island, route[0]) if route else None
                    move = paid[1] or road or moves.BuildSettlement(island, corner)
                    yield move, self.node(built, node.bought), paid[0], 0
        if sum(hand) > self.judge.state.discard_limit:
            yield from self._trades_down(node, hand)

    def _routes(self, step: Step) -> list[Route]:
        """A road towards each of the best sites, and those that make the run longer."""
        outlook, most = step.node.outlook, 0
        while most < min(LONGEST_EXTENSION, outlook.roads_left) and self._pay(
            step.node, step.hand, _road_cost(most + 1 - step.free_roads)
        ):
            most += 1
        if not most:
            return []
        routes = [route[:1] for _, _, route in outlook.sites if route][:SITES_TRIED]
        routes += [
            new
            for run, new in step.node.situation.runs(self.seat, most)
            if new and run > outlook.own.run
        ]
        return list(dict.fromkeys(routes))

    def _trades_down(self, node: Node, hand: Hand) -> Iterator[tuple[Move, Node, Hand, int]]:
        for give, rate in enumerate(node.outlook.production.rates):
            if hand[give] >= rate:
                for take in RESOURCES:
                    if take != give and self.judge.state.bank[take]:
                        left = exchanged(hand, goods.of(*[give] * rate), goods.of(take))
                        yield moves.BankTrade(give, take), node, tuple(left), 0

    def _pay(self, node: Node, hand: Hand, cost: Goods) -> tuple[Hand, Move | None] | None:
        """What is left of the hand, and the first of the trades with the bank that it takes."""
        production, first = node.outlook.production, None
        left, rates = [a - b for a, b in zip(hand, cost, strict=True)], production.rates
        while (lowest := min(left)) < 0:
            take = left.index(lowest)
            spare = [it for it in RESOURCES if left[it] >= rates[it]]
            if not spare or self.judge.state.bank[take] < -lowest:
                return None
            give = min(spare, key=lambda it: rates[it] * production.delays[it] / left[it])
            left[give] -= rates[give]
            left[take] += 1
            first = first or moves.BankTrade(give, take)
        return tuple(left), first


def _road_cost(roads: int) -> Goods:
    return [max(0, roads) * count for count in ROAD_COST]

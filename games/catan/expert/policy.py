"""The expert's judgement with no playouts: a value for each move that is worth a thought."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from games.catan import goods, moves
from games.catan.bot.plan import exchanged
from games.catan.expert import placing, robbing, trading
from games.catan.expert.evaluation import SURE, Judge, settling_cost
from games.catan.expert.planning import Node, Plan
from games.catan.expert.weights import Weights
from games.catan.goods import CARD_COST, CITY_COST, NOTHING, RESOURCES, Goods, Resource
from games.catan.moves import Move, PlayCard
from games.catan.notation import parse
from games.catan.rules import cards, listing, robber
from games.catan.state import State

MoveT = TypeVar("MoveT", bound=Move)

MONOPOLY_HAUL = 3
"""The fewest cards for which a monopoly is weighed, until the game is nearly won."""


def choose(state: State, seat: int, weights: Weights) -> Move:
    """Any move but an offer."""
    texts = [text for text in listing.legal_moves(state, seat) if not text.startswith("offer")]
    legal = [parse(text, state.board.island) for text in texts]
    values = Policy(state, seat, weights).values(legal) if len(legal) > 1 else {}
    return max(values, key=values.__getitem__, default=legal[0])


class Policy:
    def __init__(self, state: State, seat: int, weights: Weights) -> None:
        self.state, self.seat = state, seat
        self.hand = state.seats[seat].hand
        is_placing = state.phase in ("setup_settlement", "setup_road")
        self.judge = Judge(state, weights, 0 if is_placing else state.roller + 1)
        self.plan = Plan(self.judge, seat)

    @cached_property
    def node(self) -> Node:
        return self.plan.node(self.plan.start)

    def values(self, legal: Sequence[Move]) -> dict[Move, float]:
        """Of some of these moves, and perhaps of none. Offers are judged apart."""
        return {move: value for move, value in self._values(legal).items() if move in legal}

    def _values(self, legal: Sequence[Move]) -> dict[Move, float]:
        state, island = self.state, self.state.board.island
        match state.phase:
            case "setup_settlement":
                corners = [move.corner for move in only(moves.BuildSettlement, legal)]
                values = placing.corner_values(self.judge, corners)
                return {moves.BuildSettlement(island, it): values[it] for it in values}
            case "setup_road":
                values = placing.road_values(
                    self.judge, [it.edge for it in only(moves.BuildRoad, legal)]
                )
                return {moves.BuildRoad(island, it): values[it] for it in values}
            case "roll":
                return self._before_roll(legal)
            case "discard":
                owed = state.seats[self.seat].owes
                values = robbing.discard_values(self.node.outlook, self.hand, owed)
                return {moves.Discard((it,)): values[it] for it in values}
            case "robber":
                return _widened(robbing.robbery_values(self.node, only(moves.MoveRobber, legal)))
            case "free_roads":
                return self.plan.values(self.node, self.hand, state.free_roads)
            case "offer":
                return {move: self._gain_from(move) for move in legal}
            case "main":
                plays = dict(self._plays(only(PlayCard, legal)))
                return self.plan.values(self.node, self.hand) | plays

    def _before_roll(self, legal: Sequence[Move]) -> dict[Move, float]:
        """Only a knight is played now, and only to win or to free a field for the roll."""
        knight = PlayCard("knight")
        if knight not in legal:
            return {moves.Roll(): 0}
        wins = self._after(knight).has_won
        is_robbed = self.state.board.robber in self.node.outlook.production.by_field
        return {moves.Roll(): 0, knight: SURE if wins else 0.1 if is_robbed else -1}

    @cached_property
    def _makers_plan(self) -> Plan:
        return Plan(self.judge, self.state.turn)

    def _gain_from(self, move: Move) -> float:
        offer = self.state.offer
        assert offer is not None
        match move:
            case moves.Accept():
                return trading.answer_gain(self.node, self._makers_plan, offer.terms.reversed())
            case moves.CounterOffer():
                return trading.answer_gain(self.node, self._makers_plan, move.terms)
            case moves.Confirm() if (answer := offer.answers[move.partner]) and answer.terms:
                return trading.maker_gain(self.node, move.partner, answer.terms.reversed())
        return 0

    def _after(self, play: PlayCard) -> Node:
        return self.plan.node(self.node.situation.after_playing(self.seat, play.card))

    def _plays(self, plays: Sequence[PlayCard]) -> Iterator[tuple[Move, float]]:
        state, plan = self.state, self.plan
        for play in plays:
            if play.card == "knight":
                robberies = [
                    moves.MoveRobber(state.board.island, field, victim)
                    for field, victims in robber.targets(state, self.seat).items()
                    for victim in victims or (None,)
                ]
                yield play, max(robbing.robbery_values(self._after(play), robberies).values())
            elif play.card == "roads":
                yield play, plan.best(self._after(play), self.hand, cards.FREE_ROADS)
            elif play.card == "plenty":
                if play.resources in self._wished_pairs:
                    taken = list(map(min, goods.of(*play.resources), state.bank))
                    yield play, plan.best(self._after(play), exchanged(self.hand, NOTHING, taken))
            elif (value := self._monopoly(*play.resources)) is not None:
                yield play, value

    @cached_property
    def _wished_pairs(self) -> set[tuple[Resource, ...]]:
        """What each purchase lacks, filled up with what is hardest to come by."""
        scarce = sorted(RESOURCES, key=self.node.outlook.production.income.__getitem__)
        pairs = set()
        for cost in (CITY_COST, CARD_COST, settling_cost(0), settling_cost(1), (2, 2, 0, 0, 0)):
            lacking = [it for it in scarce for _ in range(cost[it] - self.hand[it])]
            pairs.add(tuple(sorted([*lacking, *scarce][:2])))
        return pairs

    def _monopoly(self, resource: Resource) -> float | None:
        haul = sum(hand[resource] for hand in self.plan.hands) - self.hand[resource]
        if haul < (MONOPOLY_HAUL if self.node.outlook.points_needed > 2 else 1):
            return None
        hands: list[Goods] = [
            [0 if it == resource else count for it, count in enumerate(hand)]
            for hand in self.plan.hands
        ]
        plan = Plan(self.judge, self.seat, hands)
        node = plan.node(self.node.situation.after_playing(self.seat, "monopoly"))
        return plan.best(node, exchanged(self.hand, NOTHING, goods.of(*[resource] * haul)))


def only(kind: type[MoveT], legal: Sequence[Move]) -> list[MoveT]:
    return [move for move in legal if isinstance(move, kind)]


def _widened(values: Mapping[MoveT, float]) -> dict[Move, float]:
    return dict(values.items())

"""Catan's part in the one search: the policy proposes, and playouts settle its close calls."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from games.catan import moves
from games.catan.bot import StrongBot
from games.catan.expert import evaluation, policy, trading
from games.catan.expert.policy import Policy, only
from games.catan.moves import Move
from games.catan.notation import parse
from games.catan.state import State
from games.catan.view import View
from games.core.chance import Chance
from games.core.game import Game
from games.core.search import Search

STATES_WEIGHED = 4
"""Where the best move depends on cards that the seat cannot see."""
CLOSE_CALL = 0.05
"""In log-odds. A move that the policy puts further behind its first is not played out."""
RICH_HAND = 12
"""With more cards than this it spends first, and makes offers later."""
PLACING_STEPS = 12
FEWEST_STEPS = 220
_PLACING = ("setup_settlement", "setup_road")


class CatanSearch(Search[State, Move, View]):
    steps = 400
    most_candidates = 2
    longest_playout = 60
    caution = 1.5

    def __init__(
        self, game: Game[State, Move, View], view: View, chance: Chance, states: Iterator[State]
    ) -> None:
        super().__init__(game, view, chance, states)
        self.weights = evaluation.learned()
        players = len(view.points)
        # A move in a playout takes longer with more players, and much longer with large hands.
        weight = (players + 2) / 4 * (max(*view.hand_sizes, view.discard_limit, 8) / 8) ** 2
        self.steps = PLACING_STEPS if view.phase in _PLACING else int(self.steps / weight)
        # To the end of the seat's next turn, when what it has kept can have been spent.
        ahead = 0 if view.seat is None else (view.seat - view.roller - 1) % players + 1
        self._horizon = (view.round - 1) * players + view.roller + ahead + 1

    def candidates(self, legal_moves: Sequence[str]) -> list[str]:
        view = self.view
        assert view.seat is not None
        legal = [parse(text, view.board.island) for text in legal_moves]
        offers = only(moves.Offer, legal)
        is_guessing = view.phase in ("robber", "offer")
        states = islice(self.states, STATES_WEIGHED if is_guessing else 1)
        policies = [Policy(state, view.seat, self.weights) for state in states]
        values = _mean([it.values(legal) for it in policies])
        best = max(values.values(), default=0)
        if offers and sum(view.hand.values()) <= RICH_HAND and best < evaluation.SURE - 1:
            gains = trading.offer_gains(policies[0].node, offers)
            if max(gains.values(), default=0) > trading.WORTH_ASKING:
                return [str(max(gains, key=gains.__getitem__))]
        if not values:
            return [StrongBot(self.chance).choose(view, legal_moves)]
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        close = [str(move) for move in ranked if values[move] > best - CLOSE_CALL]
        # For these, the policy's averages say more than a few playouts would.
        is_settled = is_guessing or self.steps < FEWEST_STEPS or best > evaluation.SURE - 1
        return close[: 1 if is_settled else self.most_candidates]

    def play_on(self, state: State, seat: int, chance: Chance) -> Move:
        return policy.choose(state, seat, self.weights)

    def is_far_enough(self, state: State, moves_made: int) -> bool:
        if state.phase != "roll":
            return False
        is_out_of_steps = moves_made >= self.longest_playout
        return self.view.phase in _PLACING or state.turns_passed >= self._horizon or is_out_of_steps

    def evaluate(self, state: State) -> Sequence[float]:
        return evaluation.chances(state, self.weights)


def _mean(judgements: Sequence[dict[Move, float]]) -> dict[Move, float]:
    means: dict[Move, float] = defaultdict(float)
    for values in judgements:
        for move, value in values.items():
            means[move] += value / len(judgements)
    return means

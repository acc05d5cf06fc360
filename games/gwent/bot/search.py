"""The expert: the policy's few best moves, each played out to the end of the round."""

from collections.abc import Sequence
from math import tanh

from games.core.chance import Chance
from games.core.search import Search
from games.gwent.bot import evaluation
from games.gwent.bot.policy import Policy
from games.gwent.bot.weights import tuned
from games.gwent.moves import Move
from games.gwent.state import State
from games.gwent.view import View

_DOUBT_PER_CARD = 0.4
"""In points. The more cards a playout has to play, the less its narrow win proves."""


class GwentSearch(Search[State, Move, View]):
    steps = 750
    most_candidates = 4
    caution = 1.5
    sureness = 0.7  # Fitted on the default seed of `benchmarks.calibration`.

    def candidates(self, legal_moves: Sequence[str]) -> list[str]:
        wishes = Policy(tuned()).moves(next(self.states), self.view.ally, self.chance)
        allowed = [move for move in dict.fromkeys(map(str, wishes)) if move in legal_moves]
        return allowed[: self.most_candidates] or super().candidates(legal_moves)

    def play_on(self, state: State, seat: int, chance: Chance) -> Move:
        return Policy(tuned()).moves(state, seat, chance)[0]

    def is_far_enough(self, state: State, moves_made: int) -> bool:
        return state.round > self.view.round

    def evaluate(self, state: State) -> Sequence[float]:
        return evaluation.chances(state, tuned())

    def outcome(self, state: State) -> Sequence[float]:
        view = self.view
        if not all(view.losses) or any(view.passed) or not all(view.hand_sizes):
            return super().outcome(state)
        doubt = _DOUBT_PER_CARD * sum(view.hand_sizes)
        first = (1 + tanh(evaluation.final_margin(state) / doubt)) / 2
        return [first, 1 - first]

"""The expert: the policy's few best moves, each played out to the end of the round."""

from collections.abc import Sequence

from games.core.chance import Chance
from games.core.search import Search
from games.gwent.bot import evaluation
from games.gwent.bot.policy import Policy
from games.gwent.bot.weights import tuned
from games.gwent.moves import Move
from games.gwent.state import State
from games.gwent.view import View


class GwentSearch(Search[State, Move, View]):
    steps = 1_000
    most_candidates = 4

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

"""Short playouts by the `strong` bot, which end at the start of a rival's turn."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from games.core.bots import plain_bot
from games.core.chance import Chance
from games.core.game import Game, MoveT
from games.core.search import Search
from games.core.shedding.game import SheddingStateT, SheddingViewT
from games.core.shedding.search.evaluation import Network

STEPS = 2_500
"""For two short hands."""


class SheddingSearch(Search[SheddingStateT, MoveT, SheddingViewT], ABC):
    most_candidates = 8
    longest_playout = 60
    moves: Mapping[str, MoveT]
    """By their canonical text."""

    def __init__(
        self,
        game: Game[SheddingStateT, MoveT, SheddingViewT],
        view: SheddingViewT,
        chance: Chance,
        states: Iterator[SheddingStateT],
    ) -> None:
        super().__init__(game, view, chance, states)
        # A step takes longer with each seat to deal and score, and each card to plan for.
        seats, longest = len(view.hand_sizes), max(view.hand_sizes)
        self.steps = round(STEPS * 2 / seats / max(longest / 6, 1) ** 1.5)
        self._strong = plain_bot(game, "strong", chance)
        self._chosen: dict[tuple[object, ...], str] = {}

    @abstractmethod
    def is_quiet(self, state: SheddingStateT) -> bool:
        """Whether a turn is about to start, with no penalty to answer."""

    @abstractmethod
    def features(self, state: SheddingStateT) -> list[list[float]]:
        """A row for each remaining seat. The networks were fitted to quiet states."""

    @abstractmethod
    def promise(self, move: MoveT) -> float:
        """A rough order, for when there are too many moves to weigh. Below 0, never weigh it."""

    def candidates(self, legal_moves: Sequence[str]) -> list[str]:
        first = self._strong.choose(self.view, legal_moves)
        promise = {move: self.promise(self.moves[move]) for move in legal_moves}
        others = [move for move in legal_moves if move != first and promise[move] >= 0]
        others.sort(key=lambda move: -promise[move])
        return [first, *others[: self.most_candidates - 1]]

    def play_on(self, state: SheddingStateT, seat: int, chance: Chance) -> MoveT:
        moves = self.game.legal_moves(state, seat)
        if len(moves) == 1 or (len(moves) == 2 and not moves[1].startswith("play")):
            return self.moves[moves[0]]
        # The searching seat meets the same choices in one playout after another.
        key = (seat, state.top, *state.hands[seat], *map(len, state.hands), *moves)
        if key not in self._chosen:
            self._chosen[key] = self._strong.choose(self.game.view(state, seat), moves)
        return self.moves[self._chosen[key]]

    def is_far_enough(self, state: SheddingStateT, moves_made: int) -> bool:
        is_handed_over = state.turn != self.view.seat and self.is_quiet(state)
        return is_handed_over or moves_made >= self.longest_playout

    def parse(self, state: SheddingStateT, seat: int, move: str) -> MoveT:
        return self.moves[move]

    def chances_by(self, network: Network, state: SheddingStateT) -> list[float]:
        """For every seat, with 0 for those that are out of play."""
        chances = dict(zip(state.remaining, network.chances(self.features(state)), strict=True))
        return [chances.get(seat, 0.0) for seat in range(state.players)]

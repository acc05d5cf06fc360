"""The one search: Monte Carlo playouts in imagined states, from what one seat has seen.

Every move is tried in the same states with the same dice, so that luck cancels out between
moves. The worse half is dropped at even shares of the budget (sequential halving).
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, inf, log2, sqrt
from statistics import fmean
from typing import Any

import msgspec

from games.core.chance import Chance
from games.core.game import BaseState, Game, History
from games.core.search import Search

ALIKE_ENOUGH = 24
"""Moves that have come out the same in this many states are not worth telling apart."""


def never() -> bool:
    return False


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float
    """The standard error of the mean."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        mean, count = fmean(samples), len(samples)
        spread = sum((it - mean) ** 2 for it in samples)
        return cls(mean, sqrt(spread / (count - 1) / count) if count > 1 else inf)


class Analysis:
    """Each question has the whole budget, and states of its own."""

    def __init__(
        self,
        game: Game[Any, Any],
        view: Any,
        history: History | None,
        chance: Chance,
        effort: float = 1.0,
        is_out_of_time: Callable[[], bool] = never,
    ) -> None:
        view = game.read_view(view)
        self.game = game
        self.seat: int = view["seat"] if isinstance(view, dict) else view.seat
        self._chance = chance
        self._states = game.imagine(view, history or (), chance)
        self.search = (game.search or Search)(game, view, chance, self._states)
        self._decoder = msgspec.json.Decoder(game.state_type)
        self._budget = self.search.steps * effort
        self._is_out_of_time = is_out_of_time
        self._spent = 0

    def best(self, legal_moves: Sequence[str]) -> str:
        racing = self.search.candidates(legal_moves)
        first, rounds = racing[0], ceil(log2(len(racing)))
        results: dict[str, list[float]] = {move: [] for move in racing}
        self._spent = 0
        for round_ in range(1, rounds + 1):
            while self._may_go_on(round_ / rounds) and not _are_alike(results, racing):
                for move, chances in zip(racing, self._sample(racing), strict=True):
                    results[move].append(chances[self.seat])
            racing.sort(key=lambda move: -sum(results[move]))
            racing = list(dict.fromkeys([*racing[: ceil(len(racing) / 2)], first]))
        if racing[0] == first:
            return first
        lead = _lead(results[racing[0]], results[first])
        return racing[0] if lead.mean > self.search.caution * lead.error else first

    def gain(self, move: str, instead_of: str) -> Estimate:
        """How much the one move adds to the seat's chance of winning, against the other."""
        samples = self.samples([move, instead_of])
        return _lead(*([sample[side][self.seat] for sample in samples] for side in (0, 1)))

    def chances(self) -> list[Estimate]:
        """Each seat's chance of winning, as far as this one can tell."""
        by_seat = zip(*(sample[0] for sample in self.samples([None])), strict=True)
        return [Estimate.of(chances) for chances in by_seat]

    def samples(self, moves: Sequence[str | None], fewest: int = 1) -> list[list[Sequence[float]]]:
        """For each imagined state and each move (None: play on), every seat's chance of winning.

        `fewest` states are tried whatever the budget, which can be too small to measure an error.
        """
        self._spent = 0
        samples: list[list[Sequence[float]]] = []
        while len(samples) < fewest or self._may_go_on(1):
            samples.append(self._sample(moves))
        return samples

    def _may_go_on(self, share: float) -> bool:
        return self._spent < self._budget * share and not self._is_out_of_time()

    def _sample(self, moves: Sequence[str | None]) -> list[Sequence[float]]:
        dealt, seed = msgspec.json.encode(next(self._states)), self._chance.word()
        return [self._playout(self._decoder.decode(dealt), move, seed) for move in moves]

    def _playout(self, state: BaseState, move: str | None, seed: int) -> Sequence[float]:
        game, search, made = self.game, self.search, 0
        dice, whims = Chance.from_seed(seed), Chance.from_seed(seed, "bot")
        if move is not None:
            game.apply(state, self.seat, search.parse(state, self.seat, move), dice)
            made = 1
        while not state.over and not search.is_far_enough(state, made):
            seat = (game.offered_to(state) or game.must_act(state))[0]
            game.apply(state, seat, search.play_on(state, seat, whims), dice)
            made += 1
        self._spent += max(made, 1)
        return search.outcome(state) if state.over else search.evaluate(state)


def _lead(results: Sequence[float], others: Sequence[float]) -> Estimate:
    return Estimate.of([own - other for own, other in zip(results, others, strict=True)])


def _are_alike(results: dict[str, list[float]], moves: Sequence[str]) -> bool:
    first = results[moves[0]]
    return len(first) >= ALIKE_ENOUGH and all(results[move] == first for move in moves)

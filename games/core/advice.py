"""The expert's move with its reason: the chance of winning with it, and with another."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import msgspec

from games.core.analysis import Analysis, Estimate
from games.core.chance import Chance
from games.core.game import Game, History
from games.core.search import Search

ERRORS_APART = 2.2
LEAST_GAIN = 0.01
RUNNER_UP_EFFORT = 0.3
MEASURING_EFFORT = 0.6
FEWEST_STATES = 12

Pair = tuple[float, float]
"""The chance of winning in one imagined state, with a move and with another."""


class Comparison(msgspec.Struct, frozen=True, array_like=True):
    """Two moves of one seat, tried in the same imagined states."""

    move: str
    chance: float
    other: str
    other_chance: float
    error: float
    """The standard error of the gain."""

    @classmethod
    def of(cls, move: str, other: str, pairs: Sequence[Pair]) -> "Comparison":
        chance, other_chance = (fmean(side) for side in zip(*pairs, strict=True))
        error = Estimate.of([own - rival for own, rival in pairs]).error
        return cls(move, chance, other, other_chance, error)

    @property
    def gain(self) -> float:
        return self.chance - self.other_chance

    def is_clear(self, errors: float = ERRORS_APART, least: float = LEAST_GAIN) -> bool:
        """Whether the move gains this much even if the estimate is too high by so many errors."""
        return self.gain - errors * self.error >= least

    def reversed(self) -> "Comparison":
        return Comparison(self.other, self.other_chance, self.move, self.chance, self.error)


class Adviser(Analysis):
    def look_less_far(self) -> None:
        """Stop playouts at the first state that the game can evaluate. They are then less noisy."""
        if type(self.search).evaluate is not Search.evaluate:
            self.search.longest_playout = 0

    def own_chance(self, fewest_states: int) -> float:
        chance = fmean(chances[self.seat] for [chances] in self.samples([None], fewest_states))
        sureness = self.search.sureness
        winning, losing = math.pow(chance, sureness), math.pow(max(1 - chance, 0), sureness)
        return winning / (winning + losing)

    def compare(self, move: str, other: str, fewest_states: int) -> Comparison:
        """In states of its own, so that a move gains nothing by having been picked as the best."""
        return Comparison.of(move, other, self.pairs(move, other, fewest_states))

    def pairs(self, move: str, other: str, fewest_states: int) -> list[Pair]:
        samples = self.samples([move, other], fewest_states)
        return [(own[self.seat], rival[self.seat]) for own, rival in samples]


def advise(
    game: Game[Any, Any],
    view: Any,
    history: History,
    legal_moves: Sequence[str],
    chance: Chance,
    played: str | None = None,
    effort: float = 1.0,
) -> Comparison:
    """The best of two or more moves, against the one played or else against the next best."""

    def adviser(share: float) -> Adviser:
        return Adviser(game, view, history, chance, effort * share)

    best = adviser(1).best(legal_moves)
    if played is None or played == best:
        played = adviser(RUNNER_UP_EFFORT).best([move for move in legal_moves if move != best])
    comparison = adviser(MEASURING_EFFORT).compare(best, played, FEWEST_STATES)
    return comparison.reversed() if comparison.reversed().is_clear() else comparison

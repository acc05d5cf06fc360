"""The arithmetic of ratings. docs/ratings.md explains it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull()

FIRST_MU: float = _MODEL.mu
FIRST_SIGMA: float = _MODEL.sigma
SETTLED_SIGMA = 6.5
FIRST_POINTS = 1500
POINTS_A_MU = 30  # So that a gap in points means about what it does in Elo's system.


def points(mu: float) -> int:
    return round(FIRST_POINTS + POINTS_A_MU * (mu - FIRST_MU))


def lowest_mu_with(points: int) -> float:
    return FIRST_MU + (points - 0.5 - FIRST_POINTS) / POINTS_A_MU


@dataclass(frozen=True)
class Shift:
    """What one match adds to a skill. Shifts add up in any order, so any one can be taken back."""

    mu: float
    precision: float
    """Precision is 1 / sigma squared."""

    def __neg__(self) -> Self:
        return type(self)(-self.mu, -self.precision)

    def __sub__(self, other: Self) -> Self:
        return type(self)(self.mu - other.mu, self.precision - other.precision)


@dataclass(frozen=True)
class Skill:
    mu: float = FIRST_MU
    sigma: float = FIRST_SIGMA

    def __add__(self, shift: Shift) -> Self:
        precision = max(self.sigma**-2 + shift.precision, FIRST_SIGMA**-2)
        return type(self)(self.mu + shift.mu, precision**-0.5)


@dataclass(frozen=True)
class Entrant:
    skill: Skill
    place: int | None
    """None for one who walked away."""

    def score_against(self, other: Self) -> float:
        if self.place is None:
            return 0
        if other.place is None or self.place < other.place:
            return 1
        return 0.5 if self.place == other.place else 0


def shifts(entrants: Sequence[Entrant]) -> list[Shift]:
    """A match counts as a duel with each other player."""
    # The duels share one deal, so they say less than as many separate matches would.
    weight = 1 / math.sqrt(len(entrants) - 1)
    duels = [[_duel(one, other) for other in entrants if other is not one] for one in entrants]
    return [
        Shift(weight * sum(it.mu for it in own), weight * sum(it.precision for it in own))
        for own in duels
    ]


def _duel(one: Entrant, other: Entrant) -> Shift:
    # A draw is half a win and half a loss. openskill's own would move both players alike,
    # whichever was the stronger.
    teams = [[_MODEL.rating(it.skill.mu, it.skill.sigma)] for it in (one, other)]
    won, lost = (_MODEL.rate(teams, ranks=ranks)[0][0] for ranks in ([1.0, 2.0], [2.0, 1.0]))
    score = one.score_against(other)
    mu = score * won.mu + (1 - score) * lost.mu
    return Shift(mu - one.skill.mu, won.sigma**-2 - one.skill.sigma**-2)

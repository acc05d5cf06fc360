"""What each feature is worth. `benchmarks/tuning/catan.py` learns these from self-play."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from pathlib import Path

import msgspec

FILE = Path(__file__).with_name("weights.json")
CONTEXTS = ("always", "early", "close to winning", "crowded", "simple")


def context(points_needed: int, players: int, is_classic: bool) -> list[float]:
    """How much each of a feature's weights counts."""
    early, crowded = (min(points_needed, 9) - 4) / 4, (min(players, 4) - 2) / 2
    return [1, early, 1 / points_needed - 0.25, crowded, not is_classic]


class Weights:
    def __init__(self, rows: Sequence[Sequence[float]]) -> None:
        self.rows = rows
        """For each feature, a weight for each context."""
        self.blended = cache(self._blended)

    @classmethod
    def read(cls, features: Sequence[str], path: Path = FILE) -> "Weights":
        named = msgspec.json.decode(path.read_bytes(), type=Mapping[str, list[float]])
        return cls([named[feature] for feature in features])

    def _blended(self, points_needed: int, players: int, is_classic: bool) -> list[float]:
        shares = context(points_needed, players, is_classic)
        return [sum(map(mul, row, shares)) for row in self.rows]

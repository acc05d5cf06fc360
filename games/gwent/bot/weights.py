"""What the expert has learned. `python -m benchmarks.tuning.gwent` writes the file."""

from functools import cache
from importlib.resources import files

import msgspec

from games.gwent.bot.worth import worth

Features = dict[str, float]


class Weights(msgspec.Struct):
    cards: dict[str, float] = {}
    """The points that a card brings in the last round, beyond its `worth`."""
    policy: dict[str, dict[str, list[float]]] = {}
    """For each decision and each feature of a choice, a weight for each part of the context."""
    evaluation: dict[str, Features] = {}
    """For each situation, the weight of each feature in the log odds of winning."""

    def points(self, rules_version: int, card: str) -> float:
        return worth(rules_version, card) + self.cards.get(card, 0)


@cache
def tuned() -> Weights:
    data = (files("games.gwent.bot") / "weights.json").read_bytes()
    return msgspec.json.decode(data, type=Weights)

"""Fits the evaluation of nou or Whot: `python -m benchmarks.tuning.shedding nou`.

`strong` plays itself on seeded deals, and a network learns by TD(λ) who wins from each quiet state.
For Whot a second one learns who is put out of a knock-out's round. It rewrites `weights.json`.
"""

import argparse
from array import array
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

import games
from games.core.chance import Chance
from games.core.search import shares_of_the_win
from games.core.shedding.search.evaluation import Network
from games.core.shedding.search.playouts import SheddingSearch

Floats = NDArray[np.float32]

MOST_MOVES = 600
"""A longer game is dropped. Without `finish_on_special`, a playout can go round for ever."""
UNITS = 16
LAMBDA = 0.7
BATCH = 512
RATES = (0.01, 0.01, 0.006, 0.006, 0.003, 0.003, 0.002, 0.001, 0.0005, 0.0002)
"""One for each epoch."""
SWITCHES = ("stack", "whot_defends", "hold_on_any", "tender", "doubles")


class Episodes:
    """The quiet states of games with one number of seats, end to end."""

    def __init__(self) -> None:
        self.features = array("f")
        self.outcomes: list[Sequence[float]] = []
        self.is_last: list[bool] = []

    def add(self, states: list[list[list[float]]], outcome: Sequence[float]) -> None:
        self.features.extend(value for rows in states for row in rows for value in row)
        self.outcomes += [outcome] * len(states)
        self.is_last += [at == len(states) - 1 for at in range(len(states))]

    def inputs(self) -> Floats:
        shape = (len(self.outcomes), len(self.outcomes[0]), -1)
        return np.frombuffer(self.features, np.float32).reshape(shape)

    def returns(self, predicted: Floats) -> Floats:
        outcomes = targets = np.array(self.outcomes, np.float32)
        is_last = np.array(self.is_last)[:, None]
        for _step in range(15):
            ahead = np.roll((1 - LAMBDA) * predicted + LAMBDA * targets, -1, axis=0)
            targets = np.where(is_last, outcomes, ahead).astype(np.float32)
        return targets


def some_table(name: str, seed: str, *, knockout: bool) -> games.Table:
    """Four in five are for two players with the usual rules."""
    chance = Chance.from_seed(seed, "table")
    if not knockout and chance.below(5):
        return games.start(name, 2, seed)
    players = chance.choice((3, 3, 4, 4, 6, 8) if knockout else (2, 2, 3, 3, 4, 4, 6, 8))
    options: dict[str, Any] = {}
    if name == "whot":
        options = {key: chance.below(4) == 0 for key in SWITCHES}
        options |= {"knockout": knockout, "finish_on_special": chance.below(4) > 0}
        options["rules"] = "nigerian" if chance.below(6) else "original"
    return games.start(name, players, seed, options)


def self_play(name: str, count: int, *, knockout: bool = False) -> list[Episodes]:
    by_seats: dict[int, Episodes] = defaultdict(Episodes)
    for number in range(count):
        seed = f"tuning/{knockout}/{number}"
        table, chance = some_table(name, seed, knockout=knockout), Chance.from_seed(seed, "bot")
        game, state = table.game, table.state
        assert game.search
        search = game.search(game, table.typed_view(None), chance, iter(()))
        assert isinstance(search, SheddingSearch)
        states = []
        for _move in range(MOST_MOVES):
            if search.is_quiet(state):
                states.append(search.features(state))
            [seat] = game.waiting_for(state)
            game.apply(state, seat, search.play_on(state, seat, chance), chance)
            if state.over or state.knocked_out:
                put_out = [float(seat in state.knocked_out) for seat in range(state.players)]
                outcome = put_out if knockout else shares_of_the_win(game, state)
                by_seats[state.players].add(states, outcome)
                break
    return list(by_seats.values())


def forward(inputs: Floats, hidden: Floats, output: Floats) -> tuple[Floats, Floats]:
    """The hidden units, and each seat's chance."""
    flat = inputs.reshape(-1, inputs.shape[-1])
    units = np.maximum(flat @ hidden.T, 0)
    scores = (units @ output).reshape(inputs.shape[:2])
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return units, odds / odds.sum(axis=1, keepdims=True)


def fit(sets: Sequence[Episodes]) -> Network:
    """By Adam, on the cross-entropy."""
    random, inputs = np.random.default_rng(0), [it.inputs() for it in sets]
    shapes = ((UNITS, inputs[0].shape[-1]), (UNITS,))
    weights = hidden, output = [random.normal(0, 0.15, it).astype(np.float32) for it in shapes]
    means, squares = ([np.zeros_like(it) for it in weights] for _moment in range(2))
    for rate in RATES:
        targets = [
            it.returns(forward(rows, hidden, output)[1])
            for it, rows in zip(sets, inputs, strict=True)
        ]
        batches = [
            (which, batch)
            for which, rows in enumerate(inputs)
            for batch in np.array_split(random.permutation(len(rows)), len(rows) // BATCH + 1)
        ]
        for at in random.permutation(len(batches)):
            which, batch = batches[at]
            rows = inputs[which][batch]
            units, chances = forward(rows, hidden, output)
            errors = (chances - targets[which][batch]).ravel() / BATCH
            back = errors[:, None] * output * (units > 0)
            slopes = back.T @ rows.reshape(len(errors), -1), errors @ units
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-8)
    return Network(*(it.astype(float).round(3).tolist() for it in weights))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("nou", "whot"))
    parser.add_argument("--games", type=int, default=8_000)
    arguments = parser.parse_args()
    name, count = arguments.game, arguments.games
    fitted = {"win": fit(self_play(name, count))}
    if name == "whot":
        fitted["out"] = fit(self_play(name, count // 6, knockout=True))
    path = Path(games.__file__).parent / name / "expert" / "weights.json"
    path.write_bytes(msgspec.json.encode(fitted) + b"\n")


if __name__ == "__main__":
    main()

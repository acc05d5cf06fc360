"""Learns the weights of Catan's expert from self-play: `python -m benchmarks.tuning.catan`.

The first generation of games is played by `strong`, and each later one by the expert's policy
with the weights so far. After each, the weights are fitted to the positions between turns in the
latest games, by temporal differences: TD(lambda), solved with Newton's method. What the dice
and the deck explain of each difference is taken out first. That is zero on average, and most of
the noise.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np
from numpy.typing import NDArray

import games
from games.catan import moves
from games.catan.board import pips
from games.catan.expert import policy
from games.catan.expert.evaluation import FEATURES, Judge, Outlook
from games.catan.expert.situation import Situation
from games.catan.expert.weights import CONTEXTS, FILE, Weights, context
from games.catan.goods import NAMES
from games.catan.state import State
from games.core.chance import Chance

Array = NDArray[np.float32]

GENERATIONS = (240, 300, 400, 440)
GAMES_KEPT = 3000
LAMBDA = 0.6
RIDGE = (5, 12, 12, 20, 12)
"""For each context: how firmly a weight is held to its first guess."""
GUESSES = {
    **{f"{name} pips": (0.25, 0.1) for name in NAMES},
    **{f"some {name}": (1, 0.2) for name in NAMES},
    **{f"{name} in hand": (0.3, -0.05) for name in NAMES},
    **dict.fromkeys(("road building", "plenty", "monopoly"), (0.5, -0.1)),
    **dict.fromkeys(("near longest road", "near largest army"), (0.6, -0.2)),
    **dict.fromkeys(("lead in roads", "lead in knights"), (0.4, -0.1)),
    **dict.fromkeys(("longest road", "largest army"), (-0.2, -0.1)),
    **dict.fromkeys(("pips robbed", "share robbed", "cards at risk"), (-0.1, 0)),
    "log of pips": (1, 0),
    "best site": (0.5, 0.1),
    "second site": (0.3, 0.1),
    "knights in hand": (0.2, 0),
    "points needed": (-2, 0),
    "needs 1": (0.5, 0),
    "needs 2": (0.2, 0),
}
"""For the first two contexts. Few games cannot tell apart features that rise together."""
FITTING_ROUNDS = 45
RANDOM_MOVES = 0.02
RANDOM_PLACEMENTS = 0.15
"""Without these, nothing would be learned of what the policy avoids."""
LONGEST_GAME = 200
TABLES: Sequence[tuple[int, dict[str, Any]]] = (
    *[(2, {})] * 11,
    *[(4, {})] * 5,
    (3, {"points": 13}),
    (2, {"rules": "simple"}),
    (2, {"rules": "simple", "points": 10}),
    (4, {"rules": "simple"}),
)


@dataclass
class Record:
    """Games at tables of one size. The axes are position, seat, and feature or context."""

    features: Array
    contexts: Array
    results: Array
    """Zeros, except at a game's last position."""
    is_on_policy: NDArray[np.bool_]
    """Whether the turn that follows was played with no random move."""
    turns_left: NDArray[np.int64]
    luck: Array
    """In the turn that follows, by kind."""

    @classmethod
    def joined(cls, records: Sequence["Record"]) -> "Record":
        return cls(*map(np.concatenate, zip(*(vars(it).values() for it in records), strict=True)))

    def chances(self, weights: Array) -> Array:
        flat = self.features.reshape(-1, len(FEATURES)) @ weights
        strengths = np.einsum("psc,psc->ps", flat.reshape(self.contexts.shape), self.contexts)
        powers = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        return np.asarray(powers / powers.sum(axis=1, keepdims=True))

    def explained_by_luck(self, chances: Array) -> Array:
        """Of the change in each seat's chance, over the turn that follows."""
        kinds = (self.luck[..., None] * self.contexts[..., None, :3]).reshape(*chances.shape, -1)
        shares = chances[..., None]
        effects = shares * (kinds - (shares * kinds).sum(axis=1, keepdims=True))
        after = np.where(self.turns_left[:, None], np.roll(chances, -1, axis=0), self.results)
        rows = effects.reshape(chances.size, -1)
        normal = rows.T @ rows + 0.01 * np.eye(rows.shape[1], dtype=np.float32)
        return np.asarray(effects @ np.linalg.solve(normal, rows.T @ (after - chances).ravel()))

    def gradient(self, weights: Array, trace: float) -> Array:
        chances, targets = self.chances(weights), self.results.copy()
        passed_back, luck = targets.copy(), self.explained_by_luck(chances)
        for turns in range(self.turns_left.max() + 1):
            at = np.flatnonzero(self.turns_left == turns)
            outcome = (passed_back[at + 1] if turns else self.results[at]) - luck[at]
            targets[at] = np.where(self.is_on_policy[at, None], outcome, chances[at])
            passed_back[at] = trace * targets[at] + (1 - trace) * chances[at]
        errors = (targets - chances)[..., None] * self.contexts
        return self.features.reshape(-1, len(FEATURES)).T @ errors.reshape(-1, len(CONTEXTS))

    def curvature(self, weights: Array, every: int = 2) -> Array:
        size = weights.size
        total, chances = np.zeros((size, size), np.float32), self.chances(weights)
        for start in range(0, len(chances), 6000):
            at = slice(start, start + 6000, every)
            rows = self.features[at, :, :, None] * self.contexts[at, :, None, :]
            rows, shares = rows.reshape(*rows.shape[:2], size), chances[at, :, None]
            rows -= (shares * rows).sum(axis=1, keepdims=True)
            rows = (rows * np.sqrt(shares)).reshape(-1, size)
            total += every * rows.T @ rows
        return total


def luck_of_the_roll(
    state: State, outlooks: Mapping[int, Outlook], total: int
) -> list[list[float]]:
    """For each seat, how far each kind of outcome is from its average. Two are left for cards."""
    board, seven, rows = state.board, (total == 7) - 1 / 6, []
    for seat, player in enumerate(state.seats):
        outlook, size, worth, cards = outlooks[seat], sum(player.hand), 0.0, 0.0
        before = outlook.hand_worth(player.hand)
        for number, fields in board.fields_by_number.items():
            hand, surprise = player.hand.copy(), (number == total) - pips(number) / 36
            for field, resource in fields:
                if field != board.robber:
                    hand[resource] += outlook.production.by_field.get(field, 0) // pips(number)
            if hand != player.hand:
                worth += surprise * (outlook.hand_worth(hand) - before)
                cards += surprise * (sum(hand) - size)
        lost = size // 2 if size > state.discard_limit else 0
        robs = state.classic and seat == state.turn
        rows.append(
            [
                worth,
                cards,
                seven * lost,
                seven * robs,
                seven * outlook.robber_worth(board.robber),
                0,
                0,
            ]
        )
    return rows


def play(seed: int, weights: Weights, by_strong: bool) -> Record | None:
    players, options = TABLES[seed % len(TABLES)]
    table = games.start("catan", players, f"tuning {seed}", options)
    game, state, chance = table.game, table.state, Chance.from_seed(seed, "tuning")
    assert isinstance(state, State)
    strong = games.bot("catan", "strong", seed)
    features: list[list[Sequence[float]]] = []
    contexts, is_on_policy, luck = [], list[bool](), []
    while not state.over and state.turns_passed < LONGEST_GAME:
        if state.phase == "roll" and state.turns_passed == len(features):
            outlooks = Judge(state, weights, state.turn).outlooks(Situation.of(state))
            seats = [(outlooks[seat], it.hand) for seat, it in enumerate(state.seats)]
            features.append([it.features(hand, state.board.robber) for it, hand in seats])
            contexts.append(
                [context(max(1, it.points_needed), players, state.classic) for it, _ in seats]
            )
            is_on_policy.append(True)
            luck.append(np.zeros((players, 7), np.float32))
        seat = game.waiting_for(state)[0]
        is_placing = state.phase == "setup_settlement"
        is_random = chance.below(1000) < 1000 * (RANDOM_PLACEMENTS if is_placing else RANDOM_MOVES)
        if is_random or by_strong:
            legal = [it for it in game.legal_moves(state, seat) if not game.asks_others(it)]
            if is_random and len(legal) > 1:
                is_on_policy[-1:] = [False] * bool(is_on_policy)
                legal = [chance.choice(legal) for _ in range(8 if is_placing else 1)]
            move = game.parse(state, seat, strong.choose(game.view(state, seat), legal))
        else:
            move = policy.choose(state, seat, weights)
        if isinstance(move, moves.Roll):
            state.set_rolls = [total := 2 + chance.below(6) + chance.below(6)]
            luck[-1] += luck_of_the_roll(state, outlooks, total)
        elif isinstance(move, moves.BuyCard):
            deck = state.deck
            luck[-1][seat, -2:] += [
                (deck[0] == it) - deck.count(it) / len(deck) for it in ("point", "knight")
            ]
        game.apply(state, seat, move, chance)
    if state.winner is None:
        return None
    results = np.zeros((len(features), players), np.float32)
    results[-1, state.winner] = 1
    return Record(
        np.array(features, np.float32),
        np.array(contexts, np.float32),
        results,
        np.array(is_on_policy),
        np.arange(len(features))[::-1],
        np.array(luck),
    )


def fit(records: Sequence[Record], weights: Array, trace: float = LAMBDA) -> Array:
    sizes = sorted({it.results.shape[1] for it in records})
    groups = [Record.joined([it for it in records if it.results.shape[1] == n]) for n in sizes]
    ridge = np.tile(np.array(RIDGE), len(FEATURES))
    guesses = np.array([[*GUESSES.get(name, (0, 0)), 0, 0, 0] for name in FEATURES])
    for round_ in range(FITTING_ROUNDS):
        if round_ in (0, 4, 12):
            curvature = np.diag(ridge) + sum(it.curvature(weights) for it in groups)
        gradient = np.sum([it.gradient(weights, trace) for it in groups], axis=0).ravel()
        step = np.linalg.solve(curvature, gradient - ridge * (weights - guesses).ravel())
        weights = (weights + 0.9 * step.reshape(weights.shape)).astype(np.float32)
    return weights


def write(weights: Array, path: Path) -> None:
    rows = [[round(it, 4) for it in row] for row in weights.tolist()]
    lines = [f'  "{name}": {json.dumps(row)}' for name, row in zip(FEATURES, rows, strict=True)]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=FILE)
    parser.add_argument(
        "--games", type=int, nargs="+", default=GENERATIONS, help="in each generation"
    )
    arguments = parser.parse_args()
    weights = np.zeros((len(FEATURES), len(CONTEXTS)), np.float32)
    records, seed = list[Record](), 0
    for generation, count in enumerate(arguments.games):
        current = Weights(weights.tolist())
        played = [play(it, current, generation == 0) for it in range(seed, seed + count)]
        records, seed = [*records, *filter(None, played)][-GAMES_KEPT:], seed + count
        weights = fit(records, weights)
        write(weights, arguments.output)
        print(f"{seed} games, {process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()

"""Tunes Gwent's expert by self-play, and writes games/gwent/bot/weights.json.

python -m benchmarks.tuning.gwent [--rounds 10] [--games 1500] [--seed TEXT] [--output FILE]

The policy begins as a likeness of `strong`. In each round it plays itself and `strong`, drawing its
choices by softmax. Then the cards' points and the evaluation are fitted to the results, and the
policy takes a natural gradient step, with the evaluation as its critic.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import exp, tanh
from pathlib import Path
from random import Random
from statistics import fmean

import msgspec
import numpy as np
from numpy.typing import NDArray

import games
from games.core.chance import Chance
from games.core.search import shares_of_the_win
from games.gwent import GAME, bot
from games.gwent.bot import StrongBot, evaluation
from games.gwent.bot.features import CARD_PREFIX, Context
from games.gwent.bot.policy import Policy
from games.gwent.bot.weights import Features, Weights
from games.gwent.bot.worth import kept_worth
from games.gwent.notation import parse_move
from games.gwent.state import State

Array = NDArray[np.float64]

FILE = Path(bot.__file__).with_name("weights.json")
BUILT_SHARE = 0.3
TRACE = 0.8
"""The lambda of TD: how far a choice is judged by what came of it, and not by the critic."""
STEP = 40
"""Log odds of a choice, for each unit of the chance of winning that it gains."""
LONGEST_STEP = 0.45
"""In the standard deviation of the change to a decision's scores."""
REMEMBERED_ROUNDS = 4


def like_strong() -> Weights:
    playing = {"gain": [2.4], "worth": [-2.4]}
    passing = {"bias": [-1.0], "outlook": [1.5]}
    policy = {f"pass at {losses}": dict(passing) for losses in ("0:0", "0:1", "1:0")}
    policy["early round"] = playing | {"leader": [-3.2]}
    return Weights(policy=policy | {"last round": playing, "take": {"outlook": [1.5]}})


@dataclass
class Choice:
    decision: str
    seat: int
    surprise: Features
    """The features of what was chosen, less their mean over what might have been."""
    context: Context


@dataclass
class Position:
    situation: str
    seat: int
    features: Features
    choices: list[Choice] = field(default_factory=list)


@dataclass
class Match:
    positions: list[Position] = field(default_factory=list)
    result: float = 0
    """Seat 0's share of the win, as `reward` is."""
    reward: float = 0
    """The result, but softened by the margin of a last round, which tells more."""
    last_hands: Features = field(default_factory=dict)
    unexplained: float = 0
    """Seat 0's margin in the last round, beyond the worth of the hands."""
    learner: int | None = None
    """Its seat against `strong`, or None in self-play."""


class Explorer(Policy):
    def __init__(self, weights: Weights, match: Match, random: Random) -> None:
        super().__init__(weights)
        self.match, self.random = match, random

    def rank(self, decision: str, choices: Sequence[Features], context: Context) -> list[int]:
        scores = self.scores(decision, choices, context)
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        (chosen,), total = self.random.choices(range(len(odds)), odds), sum(odds)
        surprise = dict(choices[chosen])
        for choice, share in zip(choices, odds, strict=True):
            for name, value in choice.items():
                surprise[name] = surprise.get(name, 0) - value * share / total
        position = self.match.positions[-1]
        position.choices.append(Choice(decision, position.seat, surprise, context))
        return [chosen]


def play(weights: Weights, seed: str, learner: int | None) -> Match:
    random, chance, match = Random(seed), Chance.from_seed(seed), Match(learner=learner)
    is_built = random.random() < BUILT_SHARE
    setups = [GAME.sample_setup(chance) if is_built else None for _ in range(2)]
    state = games.start("gwent", 2, seed, setups=setups).state
    assert isinstance(state, State)
    policy, strong = Explorer(weights, match, random), StrongBot(chance)
    skill = 0 if learner is None else 1 - 2 * learner
    dealt = 0
    while not state.over:
        seat = GAME.waiting_for(state)[0]
        if state.phase == "play" or dealt < state.round:
            dealt = state.round
            features = evaluation.of_state(state, weights)
            features["skill"] = -skill if state.turn else skill
            match.positions.append(Position(evaluation.situation(state), state.turn, features))
        if state.phase == "play" and state.is_last_round and not match.last_hands:
            _note_last_hands(match, state, skill)
        if learner in (seat, None):
            move = policy.moves(state, seat, chance)[0]
        else:
            move = parse_move(strong.choose(GAME.view(state, seat), GAME.legal_moves(state, seat)))
        GAME.apply(state, seat, move, chance)
    match.result = match.reward = shares_of_the_win(GAME, state)[0]
    if match.last_hands:
        margin = evaluation.final_margin(state)
        match.unexplained += margin
        match.reward = (1 + tanh(margin / 6)) / 2
    return match


def _note_last_hands(match: Match, state: State, skill: int) -> None:
    hands: Features = defaultdict(float, skill=10 * skill, starter=10 - 20 * state.starter)
    for sign, side in zip((1, -1), state.sides, strict=True):
        for card in side.hand + ([side.leader] if side.leader and side.can_use_leader else []):
            hands[CARD_PREFIX + card] += sign
            hands["any card"] += 10 * sign
            match.unexplained -= sign * kept_worth(state.rules_version, card, side.hand, side.deck)
    match.last_hands = hands


def matrix(rows: Sequence[Features]) -> tuple[list[str], Array]:
    names = sorted({name for row in rows for name in row})
    columns, table = {name: it for it, name in enumerate(names)}, np.zeros((len(rows), len(names)))
    for line, row in zip(table, rows, strict=True):
        line[[columns[name] for name in row]] = list(row.values())
    return names, table


def ridge(table: Array, targets: Array, penalty: float | Array) -> Array:
    gram = table.T @ table + np.eye(table.shape[1]) * penalty
    return np.asarray(np.linalg.solve(gram, table.T @ targets), dtype=np.float64)


def fit_cards(hands: Sequence[tuple[Features, float]]) -> Features:
    names, table = matrix([held for held, _ in hands])
    fitted = ridge(table, np.array([margin for _, margin in hands]), 60)
    return {
        name.removeprefix(CARD_PREFIX): round(float(points), 2)
        for name, points in zip(names, fitted, strict=True)
        if name.startswith(CARD_PREFIX)
    }


def fit_evaluation(matches: Sequence[Match]) -> dict[str, Features]:
    """Logistic regression, by Newton's method."""
    samples: dict[str, list[tuple[Features, float]]] = defaultdict(list)
    for match in matches:
        for it in match.positions:
            samples[it.situation].append((it.features, abs(it.seat - match.result)))
    models = {}
    for situation, rows in sorted(samples.items()):
        names = list(rows[0][0])
        table = np.array([list(features.values()) for features, _ in rows])
        won, fitted, penalty = np.array([it for _, it in rows]), np.zeros(len(names)), 5
        for _ in range(8):
            hoped = (1 + np.tanh(table @ fitted / 2)) / 2
            curve = (table.T * (hoped * (1 - hoped))) @ table + penalty * np.eye(len(names))
            fitted += np.linalg.solve(curve, table.T @ (won - hoped) - penalty * fitted)
        models[situation] = dict(zip(names, fitted.round(3).tolist(), strict=True))
    return models


def advantages(match: Match, weights: Weights) -> Iterator[tuple[Choice, float]]:
    outcome = match.reward
    for position in reversed(match.positions):
        model = weights.evaluation[position.situation]
        odds = sum(model[name] * value for name, value in position.features.items())
        hoped = abs(position.seat - (1 + tanh(odds / 2)) / 2)
        for choice in position.choices:
            yield choice, (outcome - hoped) * (1 - 2 * choice.seat)
        outcome = TRACE * outcome + (1 - TRACE) * hoped


def improve_policy(weights: Weights, matches: Sequence[Match], pace: float) -> None:
    by_decision: dict[str, list[tuple[Choice, float]]] = defaultdict(list)
    for match in matches:
        for choice, advantage in advantages(match, weights):
            by_decision[choice.decision].append((choice, advantage))
    for decision, rows in by_decision.items():
        names, surprises = matrix([choice.surprise for choice, _ in rows])
        contexts = np.array([choice.context for choice, _ in rows])
        # One card is met too seldom to learn how it depends on the context.
        parts = [1 if name.startswith(CARD_PREFIX) else contexts.shape[1] for name in names]
        table = np.hstack([surprises[:, [it]] * contexts[:, :n] for it, n in enumerate(parts)])
        penalty = np.array([600 if part else 150 for n in parts for part in range(n)], dtype=float)
        step = STEP * ridge(table, np.array([advantage for _, advantage in rows]), penalty)
        step *= pace * min(1, LONGEST_STEP / float(np.std(table @ step)))
        policy = weights.policy[decision]
        for name, change in zip(names, np.split(step, np.cumsum(parts)[:-1]), strict=True):
            change[: len(policy.get(name, []))] += policy.get(name, [])
            policy[name] = change.round(2).tolist()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=1500, help="in each round")
    parser.add_argument("--seed", default="tuning")
    parser.add_argument("--output", type=Path, default=FILE)
    arguments = parser.parse_args()

    weights = like_strong()
    recent: list[Match] = []
    hands: list[tuple[Features, float]] = []
    for number in range(arguments.rounds):
        matches = [
            play(weights, f"{arguments.seed}:{number}:{game}", (0, 1, None, None)[game % 4])
            for game in range(arguments.games)
        ]
        recent = [*recent, *matches][-REMEMBERED_ROUNDS * arguments.games :]
        hands += [(it.last_hands, it.unexplained) for it in matches if it.last_hands]
        weights.cards = fit_cards(hands)
        weights.evaluation = fit_evaluation(recent)
        improve_policy(weights, matches, min(1, (arguments.rounds - number) / 3))
        for position in (position for match in matches for position in match.positions):
            position.choices.clear()
        arguments.output.write_bytes(msgspec.json.encode(weights, order="sorted") + b"\n")
        won = fmean(abs(it.learner - it.result) for it in matches if it.learner is not None)
        spent = time.process_time()
        print(f"Round {number + 1}: {won:.1%} against strong, exploring; {spent:.0f} s", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

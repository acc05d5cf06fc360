"""How often the nou and Whot bots win, and how long they think: `python -m benchmarks.card_bots`.

`casual` and `strong` meet a player that lays a uniformly random legal card whenever it has one, and
`expert` meets `strong`, on each deal from both seats. Games are for two, and times are CPU time.
The exit status is 1 if a target is missed.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import mean
from time import process_time
from typing import Any

import games
from benchmarks.targets import Targets
from games.core import arena
from games.core.analysis import Analysis
from games.core.chance import Chance
from games.core.game import History

TARGET_SHARES = {"nou": 0.63, "whot": 0.73}
TARGET_MILLISECONDS = 20
EXPERT_SHARE = 0.55
MOVES_TO_A_FORECAST = 20
FORECAST_EFFORT = 0.02


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    milliseconds: list[float] = field(default_factory=list)

    @property
    def share(self) -> float:
        return self.wins / self.games

    def __str__(self) -> str:
        margin = 1.96 * sqrt(self.share * (1 - self.share) / self.games)
        return (
            f"won {self.share:.1%} ± {margin:.1%} of {self.games:,} games; a decision took "
            f"{mean(self.milliseconds):.2f} ms, and at most {max(self.milliseconds):.1f} ms"
        )


def lay_any_card(legal_moves: Sequence[str], chance: Chance) -> str:
    """A wild card is as likely as any other, although it is listed once for each suit."""
    ways_by_card: dict[str, list[str]] = {}
    for move in legal_moves:
        if move.startswith("play "):
            card = move if move[-1].isdigit() else move.split()[1]
            ways_by_card.setdefault(card, []).append(move)
    return chance.choice(chance.choice(list(ways_by_card.values()) or [list(legal_moves)]))


def measure(name: str, level: str, seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        table, bot_seat = games.start(name, 2, seed), seed % 2
        bot, chance = games.bot(name, level, seed), Chance.from_seed(seed, "opponent")
        while table.result is None:
            [seat] = table.waiting_for()
            moves = table.legal_moves(seat)
            if seat == bot_seat:
                view, started = table.view(seat), process_time()
                move = bot.choose(view, moves)
                if len(moves) > 1:
                    tally.milliseconds.append(1000 * (process_time() - started))
            else:
                move = lay_any_card(moves, chance)
            table.play(seat, move)
        tally.games += 1
        tally.wins += table.result[bot_seat] < table.result[1 - bot_seat]
    return tally


class Forecaster:
    """The expert, which now and then notes its chance of winning."""

    def __init__(self, name: str, seed: str, effort: float, forecasts: list[float]) -> None:
        self.expert, self.forecasts = games.bot(name, "expert", seed), forecasts
        self.expert.effort = effort
        self.chance = Chance.from_seed(seed, "forecast")

    def choose(self, view: Any, legal_moves: Sequence[str], history: History | None = None) -> str:
        if self.chance.below(MOVES_TO_A_FORECAST) == 0:
            analysis = Analysis(self.expert.game, view, history, self.chance, FORECAST_EFFORT)
            self.forecasts.append(analysis.chances()[view["seat"]].mean)
        return self.expert.choose(view, legal_moves, history)


def measure_expert(name: str, count: int, effort: float, seed: int) -> arena.Share:
    """Prints how often it won, for each fifth of the chance that it gave itself."""
    forecasts: list[float] = []
    buckets: list[list[tuple[float, float]]] = [[] for _fifth in range(5)]
    bots: list[arena.Maker] = [
        lambda seed: Forecaster(name, seed, effort, forecasts),
        arena.level(name, "strong"),
    ]
    wins = 0.0
    for won, _lost in arena.play(name, bots, count, f"measuring {seed}"):
        wins += won
        for forecast in forecasts:
            buckets[min(int(forecast * 5), 4)].append((forecast, won))
        forecasts.clear()
    for bucket in filter(None, buckets):
        expected, won = map(mean, zip(*bucket, strict=True))
        print(f"{name} expert expected {expected:.0%} and won {won:.0%}, of {len(bucket)}")
    return arena.Share(wins, count)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--expert-games", type=int, default=600)
    parser.add_argument("--effort", type=float, default=0.02, help="of the expert's budget")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.expert_games) < 1:
        parser.error("--games and --expert-games must be at least 1")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    targets = Targets()
    for name, target in TARGET_SHARES.items():
        print(f"{name} casual {measure(name, 'casual', seeds)}")
        strong = measure(name, "strong", seeds)
        met = strong.share >= target and max(strong.milliseconds) < TARGET_MILLISECONDS
        wanted = f"{target:.0%}, under {TARGET_MILLISECONDS} ms"
        targets.check(f"{name} strong {strong}", wanted, met)
        share = measure_expert(name, arguments.expert_games, arguments.effort, seeds.start)
        figure = f"{name} expert, at effort {arguments.effort}, won {share} against strong"
        targets.check(figure, f"{EXPERT_SHARE:.0%}", share.mean >= EXPERT_SHARE)
    return int(targets.missed > 0)


if __name__ == "__main__":
    sys.exit(main())

"""How often Catan's expert wins, and how well it knows: `python -m benchmarks.catan_expert`.

Each deal is played from every seat. Times are CPU time. The exit status is 1 if a target is missed.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Any

import games
from games.catan.expert import evaluation
from games.core import arena
from games.core.chance import Chance
from games.core.game import History

TARGETS = {"one": 0.65, "three": 0.38, "catanatron": 0.88}
MOST_SECONDS = 1
FORECAST_ROUNDS = 3
BUCKETS = 10


class Watched:
    """The expert, with notes on its times, its offers and the chances that it gave each seat."""

    def __init__(self, effort: float) -> None:
        self.effort, self.slowest, self.turns, self.offers = effort, 0.0, 0, 0
        self.forecasts: list[Sequence[float]] = []
        """In this game, each beginning with its own chance."""

    def sit(self, seed: str) -> "Watched":
        self.expert, self.forecasts = games.bot("catan", "expert", seed), []
        self.expert.effort = self.effort
        return self

    def choose(self, view: Any, legal_moves: Sequence[str], history: History | None = None) -> str:
        started = process_time()
        move = self.expert.choose(view, legal_moves, history)
        self.slowest = max(self.slowest, process_time() - started)
        self.turns += move == "roll"
        self.offers += self.expert.game.asks_others(move)
        if move == "roll" and self.turns % FORECAST_ROUNDS == 0:
            game, seat = self.expert.game, view["seat"]
            states = game.imagine(game.read_view(view), history or (), Chance.from_seed(self.turns))
            chances = evaluation.chances(next(states), evaluation.learned())
            self.forecasts.append(chances[seat:] + chances[:seat])
        return move


def against_strong(expert: Watched, opponents: int, count: int, seed: str) -> arena.Share:
    bots: list[arena.Maker] = [expert.sit, *[arena.level("catan", "strong")] * opponents]
    buckets, wins = defaultdict(list), 0.0
    for result in arena.play("catan", bots, count, seed):
        wins += result[0]
        for forecast in expert.forecasts:
            for chance, won in zip(forecast, result, strict=True):
                buckets[min(int(chance * BUCKETS), BUCKETS - 1)].append((chance, won))
    pairs = [map(fmean, zip(*buckets[it], strict=True)) for it in sorted(buckets)]
    print("Predicted/won:", *(f"{predicted:.0%}/{won:.0%}" for predicted, won in pairs))
    print(
        f"{expert.offers / expert.turns:.2f} offers a turn, at most {expert.slowest:.2f} s a move"
    )
    return arena.Share(wins, count)


def against_catanatron(checkout: Path, bot: arena.Maker, count: int, seed: str) -> arena.Share:
    sys.path.insert(0, str(checkout / "catanatron"))
    from benchmarks.catanatron_bridge import wins

    deals = [Chance.from_seed(f"{seed}/{number // 2}").word() for number in range(count)]
    won = [wins(bot(f"{seed}:{number}"), deal, number % 2) for number, deal in enumerate(deals)]
    return arena.Share(sum(won), count)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", choices=TARGETS, nargs="+", default=list(TARGETS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", default="measuring")
    parser.add_argument("--effort", type=float, default=0, help="the share of the site's steps")
    parser.add_argument("--catanatron", type=Path, help="a checkout of bcollazo/catanatron")
    arguments = parser.parse_args()
    count, seed, checkout = arguments.games, arguments.seed, arguments.catanatron
    if count < 1:
        parser.error("--games must be at least 1")
    if checkout and not (checkout / "catanatron/catanatron/players/value.py").is_file():
        parser.error(f"{checkout} is not a checkout of bcollazo/catanatron")
    missed = False
    for rival in arguments.against:
        expert = Watched(arguments.effort)
        if rival != "catanatron":
            share = against_strong(expert, 1 if rival == "one" else 3, count, seed)
        elif checkout:
            share = against_catanatron(
                checkout, arena.level("catan", "expert", arguments.effort), count, seed
            )
        else:
            print("Against catanatron: not measured, as --catanatron names no checkout.")
            continue
        met = share.mean >= TARGETS[rival] and expert.slowest < MOST_SECONDS
        verdict = "met" if met else "MISSED"
        print(f"Against {rival}: {share}; target {TARGETS[rival]:.0%}: {verdict}", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

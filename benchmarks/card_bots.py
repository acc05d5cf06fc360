"""How often the nou and Whot bots win, and how long they think: `python -m benchmarks.card_bots`.

The opponent lays a uniformly random legal card whenever it has one. Games are for two, with the
seats alternated. Times are CPU time. The exit status is 1 if `strong` misses a target.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import mean
from time import process_time

import games
from games.core.chance import Chance

TARGET_SHARES = {"nou": 0.63, "whot": 0.73}
TARGET_MILLISECONDS = 20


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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    missed = False
    for name, target in TARGET_SHARES.items():
        print(f"{name} casual {measure(name, 'casual', seeds)}")
        strong = measure(name, "strong", seeds)
        met = strong.share >= target and max(strong.milliseconds) < TARGET_MILLISECONDS
        print(f"{name} strong {strong}")
        print(
            f"  target {target:.0%}, under {TARGET_MILLISECONDS} ms: {'met' if met else 'MISSED'}"
        )
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

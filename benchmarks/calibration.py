"""Do those whom a review gives a 70% chance win 70% of their games?

python -m benchmarks.calibration [GAME ...] [--seconds 55]

Each game is played by `strong` bots at its usual table size, for so much CPU time. At three random
points of each, every seat estimates its chance as it does for a review's chart.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import count
from statistics import fmean

import games
from benchmarks.targets import Targets
from games.core.analysis import Estimate
from games.core.chance import Chance
from games.core.records import read_record
from games.core.review import chances
from games.core.search import shares_of_the_win

POINTS = 3
BUCKETS = 5
EFFORT = 0.05
"""Less than a review spends on a point, so its estimates are less noisy than these."""
WIDEST_GAP = 0.05

Forecast = tuple[float, float]
"""A seat's estimate, and its share of the win."""


def forecasts(name: str, players: int, seed: str) -> list[Forecast]:
    table, bot = games.start(name, players, seed), games.bot(name, "strong", seed)
    while table.result is None:
        seat = (table.offered_to() or table.must_act())[0]
        table.play(seat, bot.choose(table.typed_view(seat), table.legal_moves(seat)))
    shares, record = shares_of_the_win(table.game, table.state), read_record(table.record())
    chance = Chance.from_seed(seed, "points")
    points = {1 + chance.below(table.version - 1) for _ in range(POINTS)}
    table = record.opening_table()
    return [
        forecast
        for _played in record.play_on(table)
        if table.version in points
        for forecast in zip(chances(table, EFFORT), shares, strict=True)
    ]


def played_for(name: str, players: int, seconds: float) -> Iterator[list[Forecast]]:
    ends_at = time.process_time() + seconds
    for number in count():
        if time.process_time() >= ends_at:
            return
        yield forecasts(name, players, f"calibration {number}")


def bucket_of(chance: float) -> int:
    return min(int(chance * BUCKETS), BUCKETS - 1)


def report(name: str, players: int, by_game: Sequence[list[Forecast]], targets: Targets) -> None:
    """The forecasts of one game share an outcome, so the intervals are taken over games."""
    brier = Estimate.of([fmean((said - won) ** 2 for said, won in it) for it in by_game])
    uniform = fmean((1 / players - won) ** 2 for it in by_game for _, won in it)
    targets.check(
        f"{name}, {len(by_game)} games: Brier {brier.mean:.3f} ± {2 * brier.error:.3f}",
        f"under the uniform guess's {uniform:.3f}",
        brier.mean < uniform,
    )
    for bucket in range(BUCKETS):
        within = [[it for it in game if bucket_of(it[0]) == bucket] for game in by_game]
        if not (every := [it for game in within for it in game]):
            continue
        said, won = (fmean(side) for side in zip(*every, strict=True))
        misses = [sum(share - chance - (won - said) for chance, share in game) for game in within]
        margin = 2 * Estimate.of(misses).error * len(by_game) / len(every)
        targets.check(
            f"  {len(every)} times it said about {said:.0%}, and {won:.0%} ± {margin:.0%} won",
            f"within {WIDEST_GAP:.0%} and that margin",
            abs(won - said) <= WIDEST_GAP + margin,
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=55, help="of CPU time, for each game")
    arguments, targets = parser.parse_args(), Targets()
    for name in arguments.names or games.names():
        if (game := games.get(name)).can_imagine:
            players = game.default_players
            report(name, players, list(played_for(name, players, arguments.seconds)), targets)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())

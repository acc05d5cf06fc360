"""Do those whom a review gives a 70% chance win 70% of their games?

python -m benchmarks.calibration [GAME ...] [--seconds 55]

Each game is played by `strong` bots at its usual table size, for so much CPU time. At about three
random points of each, every seat estimates its chance as it does for a review's chart.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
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
FEWEST_IN_A_BUCKET = 10
EFFORT = 0.05
"""Less than a review spends on a point, so its estimates are less noisy than these."""
WIDEST_GAP = 0.05

Forecast = tuple[float, float]
"""A seat's estimate, and its share of the win."""


def played_out(name: str, players: int, seed: str) -> games.Table:
    table, bot = games.start(name, players, seed), games.bot(name, "strong", seed)
    while table.result is None:
        seat = (table.offered_to() or table.must_act())[0]
        table.play(seat, bot.choose(table.typed_view(seat), table.legal_moves(seat)))
    return table


def forecasts(ended: games.Table, one_in: int, chance: Chance) -> list[Forecast]:
    """As many points from each game would favour short games, in which the leader won."""
    shares, record = shares_of_the_win(ended.game, ended.state), read_record(ended.record())
    table = record.opening_table()
    return [
        forecast
        for _played in record.play_on(table)
        if table.result is None and not chance.below(one_in)
        for forecast in zip(chances(table, EFFORT), shares, strict=True)
    ]


def played_for(name: str, players: int, seconds: float, seed: str) -> Iterator[list[Forecast]]:
    ends_at, chance = time.process_time() + seconds, Chance.from_seed(name, "points")
    usual = fmean(played_out(name, players, f"pilot {it}").version for it in range(5))
    for number in count():
        if time.process_time() >= ends_at:
            return
        ended = played_out(name, players, f"{seed} {number}")
        yield forecasts(ended, ceil(usual / POINTS), chance)


def pooled(by_game: Sequence[Sequence[float]]) -> Estimate:
    """The figures of one game share an outcome, so the error is taken over games."""
    mean = fmean(it for game in by_game for it in game)
    spread = Estimate.of([sum(it - mean for it in game) for game in by_game]).error
    return Estimate(mean, spread * len(by_game) / sum(map(len, by_game)))


def bucket_of(chance: float) -> int:
    return min(int(chance * BUCKETS), BUCKETS - 1)


def report(name: str, players: int, by_game: Sequence[list[Forecast]], targets: Targets) -> None:
    brier = pooled([[(said - won) ** 2 for said, won in it] for it in by_game])
    uniform = fmean((1 / players - won) ** 2 for it in by_game for _, won in it)
    targets.check(
        f"{name}, {len(by_game)} games: Brier {brier.mean:.3f} ± {2 * brier.error:.3f}",
        f"under the uniform guess's {uniform:.3f}",
        brier.mean < uniform,
    )
    for bucket in range(BUCKETS):
        within = [[it for it in game if bucket_of(it[0]) == bucket] for game in by_game]
        if len(every := [it for game in within for it in game]) < FEWEST_IN_A_BUCKET:
            continue
        said, won = (fmean(side) for side in zip(*every, strict=True))
        margin = 2 * pooled([[share - chance for chance, share in it] for it in within]).error
        targets.check(
            f"  {len(every)} times it said about {said:.0%}, and {won:.0%} ± {margin:.0%} won",
            f"within {WIDEST_GAP:.0%} and that margin",
            abs(won - said) <= WIDEST_GAP + margin,
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=55, help="of CPU time, for each game")
    parser.add_argument("--seed", default="calibration")
    arguments, targets = parser.parse_args(), Targets()
    for name in arguments.names or games.names():
        if (game := games.get(name)).can_imagine:
            players = game.default_players
            played = played_for(name, players, arguments.seconds, arguments.seed)
            report(name, players, list(played), targets)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())

"""How long does it take to pair a Swiss round?

python -m benchmarks.pairing
"""

import sys
import time
from dataclasses import replace
from random import Random

from benchmarks.targets import Targets
from lobby.tournaments import pairing
from lobby.tournaments.pairing import Draw, Format, Round, Table

MOST_SECONDS = {128: 1, 1024: 15}


def slowest_round(entrants: int, table_size: int) -> float:
    """Of a whole tournament with random results, in which each entrant blocks one other."""
    chance = Random(entrants)
    draw = Draw(
        format=Format.SWISS,
        entrants=range(entrants),
        table_size=table_size,
        rounds=pairing.usual_rounds(Format.SWISS, entrants),
        blocks=frozenset(frozenset(chance.sample(range(entrants), 2)) for _ in range(entrants)),
    )
    slowest = 0.0
    while True:
        began = time.perf_counter()
        if (round_ := pairing.next_round(draw)) is None:
            return slowest
        slowest = max(slowest, time.perf_counter() - began)
        tables = tuple(
            Table(table.players, {player: chance.randint(1, 9) for player in table.players})
            for table in round_.tables
        )
        draw = replace(draw, played=[*draw.played, Round(tables, round_.byes)])


def main() -> int:
    targets = Targets()
    for entrants, most in MOST_SECONDS.items():
        for table_size in (2, 4):
            seconds = slowest_round(entrants, table_size)
            figure = f"{entrants} entrants at tables of {table_size}: {seconds:.2f} s"
            targets.check(figure, f"under {most} s", seconds < most)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())

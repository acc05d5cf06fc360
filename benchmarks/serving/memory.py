"""The server's resident memory: `python -m benchmarks.serving.memory [--moves 100000]`."""

import argparse
import asyncio
import re
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import games
from benchmarks.serving import load
from benchmarks.targets import Targets

IDLE_TABLES, BUSY_TABLES, READINGS = 500, 50, 10
FLAT_WITHIN_MB = 5


def megabytes(server: Any) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) * 1024 / 1e6


async def at_rest(targets: Targets) -> None:
    async with AsyncExitStack() as stack:
        server = stack.enter_context(load.served())
        for game in games.names():
            [table] = await load.seat_tables(stack, server, game, 1, 10)
            await table.play(10)
            server.get(f"/matches/{table.match_id}/").raise_for_status()
        server.get().raise_for_status()
        resting = megabytes(server)
        targets.check(
            f"At rest, after a visit to each game: {resting:.0f} MB", "under 150 MB", resting < 150
        )

        await load.seat_tables(stack, server, "whot", IDLE_TABLES, 10)
        each = 1000 * (megabytes(server) - resting) / (2 * IDLE_TABLES)
        targets.check(f"Each idle socket: {each:.0f} KB", "45 KB at most", each <= 45)


async def under_play(targets: Targets, moves: int) -> None:
    each, readings = moves // BUSY_TABLES // READINGS, []
    async with AsyncExitStack() as stack:
        server = stack.enter_context(load.served())
        tables = await load.seat_tables(
            stack, server, "whot", BUSY_TABLES, each * READINGS, "random"
        )
        for _ in range(READINGS):
            await asyncio.gather(*(table.play(each) for table in tables))
            readings.append(megabytes(server))
    figure = f"After each tenth of {moves:,} moves: {', '.join(f'{it:.0f}' for it in readings)} MB"
    targets.check(
        figure, f"flat within {FLAT_WITHIN_MB} MB", max(readings) - readings[0] < FLAT_WITHIN_MB
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100_000)
    moves, targets = parser.parse_args().moves, Targets()
    asyncio.run(at_rest(targets))
    asyncio.run(under_play(targets, moves))
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

"""Moves while a Swiss round of 1,024 is made: `python -m benchmarks.serving.tournament`."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack
from itertools import cycle, islice

from benchmarks.serving import load
from benchmarks.targets import Targets

ENTRANTS, ROUNDS_PLAYED = 1024, 5
TABLES, MOVES_A_TABLE, MOVES_A_SECOND, QUIET_SECONDS = 100, 30, 10, 10
FIELD = "from benchmarks.serving import field; field."


async def moves_until(is_done: Callable[[], object], turns: Iterator[load.Table]) -> list[float]:
    """Moves are sent on time, answered or not, so a stall counts in full."""

    def wait() -> None:
        while not is_done():
            time.sleep(0.1)

    waiting = asyncio.create_task(asyncio.to_thread(wait))
    started, steps = time.perf_counter(), list[asyncio.Task[float]]()
    while not waiting.done():
        if len(steps) >= TABLES:
            await steps[-TABLES]  # That table's last move, or this one would be stale.
        steps.append(asyncio.create_task(next(turns).step()))
        await asyncio.sleep(started + len(steps) / MOVES_A_SECOND - time.perf_counter())
    return await asyncio.gather(*steps)


def in_words(seconds: list[float]) -> str:
    p50, p99, worst = (1000 * load.percentile(seconds, share) for share in (0.5, 0.99, 1))
    lasted = len(seconds) / MOVES_A_SECOND
    return f"{lasted:.1f} s, moves' median {p50:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms"


async def measure(targets: Targets) -> None:
    async with AsyncExitStack() as stack:
        server = stack.enter_context(load.served(one_core=False))
        tables = await load.seat_tables(stack, server, "whot", TABLES, MOVES_A_TABLE)
        turns = islice(cycle(tables), TABLES * MOVES_A_TABLE)
        order = f"{FIELD}print_swiss{'whot', ENTRANTS, ROUNDS_PLAYED}"
        swiss = (await asyncio.to_thread(server.run, order)).strip()

        quiet_until = time.monotonic() + QUIET_SECONDS
        quiet = await moves_until(lambda: time.monotonic() > quiet_until, turns)
        print(f"With nothing else to do: {in_words(quiet)}", flush=True)

        await asyncio.to_thread(server.run, f"{FIELD}resume({swiss!r})")
        drawn = "SELECT 1 FROM tournaments_round WHERE number > ?"
        pairing = await moves_until(lambda: server.query(drawn, ROUNDS_PLAYED), turns)
        check(targets, f"Pairing round {ROUNDS_PLAYED + 1} for {ENTRANTS:,}", pairing)
        waiting = "SELECT 1 FROM tournaments_table WHERE match_id IS NULL LIMIT 1"
        seating = await moves_until(lambda: not server.query(waiting), turns)
        check(targets, f"Starting its {ENTRANTS // 2} tables", seating)


def check(targets: Targets, what: str, seconds: list[float]) -> None:
    holds = load.percentile(seconds, 0.99) < 0.1
    targets.check(f"{what}: {in_words(seconds)}", "p99 under 100 ms", holds)


def main() -> int:
    # This process holds the stopwatch, so its own pauses would count against the server.
    gc.disable()
    sys.setswitchinterval(0.0005)
    targets = Targets()
    asyncio.run(measure(targets))
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

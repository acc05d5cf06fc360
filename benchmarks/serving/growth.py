"""Whether a long match or a large site is slower: `python -m benchmarks.serving.growth`.

The two sides of each comparison take turns, and each figure is a median.
"""

import asyncio
import json
import sys
import time
from contextlib import AsyncExitStack, ExitStack
from statistics import median

import httpx

from benchmarks.serving import load
from benchmarks.targets import Targets

MOST, SAMPLES = 1.3, 40
SIZES = (10_000, 100_000)
PLAYERS_PAGES = ("/", "/players/Player0007/")
STAFF_PAGES = (
    "/admin/",
    "/admin/matches/match/",
    "/admin/matches/match/?status=playing",
    "/admin/matches/match/?game=nou",
    "/admin/matches/match/?q=Player0007",
    "/admin/accounts/player/",
)


def compare(targets: Targets, what: str, small: list[float], large: list[float]) -> None:
    first, second = 1000 * median(small), 1000 * median(large)
    figure = f"{what}: {second:.1f} ms against {first:.1f} ms, {second / first:.2f}×"
    targets.check(figure, f"at most {MOST}×", second <= MOST * first)


async def long_match(targets: Targets) -> None:
    async with AsyncExitStack() as stack:
        server = stack.enter_context(load.served())
        young, old = await load.seat_tables(stack, server, "whot", 2, 1000 + SAMPLES, "random")
        await young.play(100 - SAMPLES // 2)
        await old.play(1000 - SAMPLES // 2)
        pairs = [(await young.step(), await old.step()) for _ in range(SAMPLES)]
    compare(targets, "Move 1,000 against move 100", *map(list, zip(*pairs, strict=True)))


def large_site(targets: Targets) -> None:
    with ExitStack() as stack:
        client, sites = stack.enter_context(httpx.Client(trust_env=False, timeout=60)), []
        for size in SIZES:
            server = stack.enter_context(load.served())
            code = f"from benchmarks.serving.history import print_visitors; print_visitors({size})"
            sites.append((server, json.loads(server.run(code))))

        for path in (*PLAYERS_PAGES, *STAFF_PAGES):
            seconds: list[list[float]] = [[] for _ in sites]
            for _ in range(SAMPLES):
                for (server, sessions), found in zip(sites, seconds, strict=True):
                    cookie = {"Cookie": server.cookie(sessions[path in STAFF_PAGES])}
                    started = time.perf_counter()
                    client.get(server.url + path, headers=cookie).raise_for_status()
                    found.append(time.perf_counter() - started)
            compare(targets, f"{path} with 100,000 matches against 10,000", *seconds)


def main() -> int:
    targets = Targets()
    asyncio.run(long_match(targets))
    large_site(targets)
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

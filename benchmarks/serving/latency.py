"""From a move to the opponent's board, under load: `python -m benchmarks.serving.latency`."""

import argparse
import asyncio
import gc
import sys
import time
from contextlib import AsyncExitStack
from itertools import cycle, islice
from statistics import median
from typing import Any

import games
from benchmarks.serving import load
from benchmarks.targets import Targets
from games.core.game import Chooser

TABLES, MOVES_A_SECOND, SECONDS, BOT_TABLES = 1000, 100, 30, 10
SPECTATORS, WATCHED_MOVES = 500, 60


async def play_with_bots(server: Any, page: load.Page, match_id: str, bot: Chooser) -> None:
    while (table := await asyncio.to_thread(server.table, match_id)).result is None:
        if table.waiting_for() == [0] or 0 in set(table.waiting_for()) - set(table.must_act()):
            move = await asyncio.to_thread(bot.choose, table.view(0), table.legal_moves(0))
            await page.move(move, table.version)
        elif 0 in table.must_act() and len(table.must_act()) > 1:
            await page.move(table.legal_moves(0)[0], table.version)
        await page.boards.get()


async def time_moves(tables: list[load.Table], rate: int, seconds: int) -> list[float]:
    """Moves are sent on time, answered or not, so a stall counts in full."""
    started, steps = time.perf_counter(), []
    for number, table in enumerate(islice(cycle(tables), rate * seconds)):
        await asyncio.sleep(started + number / rate - time.perf_counter())
        steps.append(asyncio.create_task(table.step()))
    return await asyncio.gather(*steps)


async def busy_site(targets: Targets, *, one_core: bool) -> None:
    async with AsyncExitStack() as stack:
        server = stack.enter_context(load.served(one_core=one_core))
        halves = [
            await load.seat_tables(stack, server, game, TABLES // 2, 10) for game in ("whot", "nou")
        ]
        tables = [table for pair in zip(*halves, strict=True) for table in pair]
        for match_id, [session] in await asyncio.to_thread(
            load.start_matches, server, "catan", list(range(BOT_TABLES)), 1, 3
        ):
            page = await load.open_page(stack, server.port, match_id, session)
            bot = games.bot("catan", "casual", seed=1)
            playing = asyncio.create_task(play_with_bots(server, page, match_id, bot))
            stack.callback(playing.cancel)

        seconds = await time_moves(tables, MOVES_A_SECOND, SECONDS)
        [(by_bots,)] = server.query("SELECT count(*) FROM matches_move WHERE made_by = 'bot'")
    p50, p99 = (1000 * load.percentile(seconds, share) for share in (0.5, 0.99))
    setting = f"{MOVES_A_SECOND} moves a second, {2 * TABLES:,} sockets and {by_bots} bots' moves"
    targets.check(f"{setting}: median {p50:.1f} ms, p99 {p99:.1f} ms", "p99 under 50 ms", p99 < 50)


async def crowd(targets: Targets) -> None:
    async with AsyncExitStack() as stack:
        server = stack.enter_context(load.served())
        alone, watched = await load.seat_tables(stack, server, "whot", 2, WATCHED_MOVES)
        pages = [
            await load.open_page(stack, server.port, watched.match_id) for _ in range(SPECTATORS)
        ]
        seconds: tuple[list[float], list[float]] = ([], [])
        for _ in range(WATCHED_MOVES):
            await asyncio.sleep(0.05)
            seconds[0].append(await alone.step())
            await asyncio.sleep(0.05)
            seconds[1].append(await watched.step())
            await asyncio.gather(*(page.board(watched.version) for page in pages))
    without, beside = (1000 * median(found) for found in seconds)
    figure = f"Median {without:.1f} ms alone, and {beside:.1f} ms with {SPECTATORS} spectators"
    targets.check(figure, "at most double", beside <= 2 * without)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--one-core", action="store_true", help="Pin the busy server to one core.")
    # This process holds the stopwatch, so its own pauses would count against the server.
    gc.disable()
    sys.setswitchinterval(0.0005)
    targets = Targets()
    asyncio.run(busy_site(targets, one_core=parser.parse_args().one_core))
    asyncio.run(crowd(targets))
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

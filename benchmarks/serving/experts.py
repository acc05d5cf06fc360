"""People's moves beside twenty experts that think: `python -m benchmarks.serving.experts`."""

import argparse
import asyncio
import gc
import sys
from contextlib import AsyncExitStack
from typing import Any

import games
from benchmarks.serving import load
from benchmarks.serving.latency import play_with_bots, time_moves
from benchmarks.targets import Targets

EXPERT_TABLES, MOVES_A_SECOND, MOVES_A_TABLE = 20, 20, 10
WARM_UP_SECONDS = 5
BOTS_MOVES = "SELECT count(*) FROM matches_move WHERE made_by = 'bot'"


async def seat_experts(stack: AsyncExitStack, server: Any, game: str, level: str) -> None:
    """Each table's one person answers at once, so an expert is nearly always on turn."""
    seeds, experts = list(range(EXPERT_TABLES)), min(games.get(game).players[-1], 4) - 1
    for match_id, [session] in await asyncio.to_thread(
        load.start_matches, server, game, seeds, 1, experts, level
    ):
        page = await load.open_page(stack, server.port, match_id, session)
        person = games.bot(game, "random", seed=1)  # Thinking here would hold up the stopwatch.
        stack.callback(asyncio.create_task(play_with_bots(server, page, match_id, person)).cancel)


async def compare(targets: Targets, game: str, level: str, seconds: int) -> None:
    count = -(-MOVES_A_SECOND * seconds // MOVES_A_TABLE)
    async with AsyncExitStack() as stack:
        server = stack.enter_context(load.served(one_core=False))
        first, *tables = await load.seat_tables(stack, server, "whot", 2 * count + 1, MOVES_A_TABLE)
        await first.play(MOVES_A_TABLE)  # Or the first half would pay for loading the templates.
        without = await time_moves(tables[::2], MOVES_A_SECOND, seconds)

        await seat_experts(stack, server, game, level)
        await asyncio.sleep(WARM_UP_SECONDS)
        [(before,)] = server.query(BOTS_MOVES)
        beside = await time_moves(tables[1::2], MOVES_A_SECOND, seconds)
        [(after,)] = server.query(BOTS_MOVES)

    alone, shared = (1000 * load.percentile(found, 0.99) for found in (without, beside))
    figure = f"p99 {alone:.1f} ms alone, and {shared:.1f} ms beside {EXPERT_TABLES} experts"
    targets.check(figure, "at most 1.5 times", shared <= 1.5 * alone)
    each = (after - before) / EXPERT_TABLES / seconds
    targets.check(f"{each:.2f} experts' moves a second at each table", "at least 0.5", each >= 0.5)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="catan", help="The one that the experts play.")
    parser.add_argument("--level", default="expert", help="Another shows what the tables cost.")
    parser.add_argument("--seconds", type=int, default=60, help="Of each half.")
    asked = parser.parse_args()
    if not games.get(asked.game).can_imagine:
        parser.error(f"{asked.game} has no search.")
    # This process holds the stopwatch, so its own pauses would count against the server.
    gc.disable()
    sys.setswitchinterval(0.0005)
    targets = Targets()
    asyncio.run(compare(targets, asked.game, asked.level, asked.seconds))
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

"""Keeps the collector's pauses short on a server with many sockets.

Python looks through all objects once enough have grown old, even if those have since been freed.
Each message leaves an idle socket a few that do, so that would stop every table twice a minute.
"""

import asyncio
import atexit
import gc
import sys

STEP_SECONDS = 0.1
STEPS_TO_A_COUNT = 20
NEW_OBJECTS_WORTH_A_LOOK = 10_000
GROWTH_WORTH_A_FULL_LOOK = 1.25
NEVER = 2**31 - 1


def collect_seldom() -> None:
    """Loading Django makes many objects and little garbage, so looking for it slows a command."""
    gc.set_threshold(NEW_OBJECTS_WORTH_A_LOOK)
    atexit.register(gc.freeze)  # Or Python would look through them all on its way out.


async def collect_in_short_steps() -> None:
    gc.freeze()  # All that is loaded by now lasts for good.
    gc.set_threshold(NEW_OBJECTS_WORTH_A_LOOK, gc.get_threshold()[1], NEVER)
    least = sys.getallocatedblocks()
    while True:
        for _ in range(STEPS_TO_A_COUNT):  # Counting the blocks takes longer than a step does.
            await asyncio.sleep(STEP_SECONDS)
            gc.collect(1)
        least = collect_all_if_grown(least)


def collect_all_if_grown(least: int) -> int:
    """Takes and returns the fewest blocks of memory in use since the last full collection."""
    in_use = sys.getallocatedblocks()
    if in_use <= least * GROWTH_WORTH_A_FULL_LOOK:
        return min(least, in_use)
    gc.collect()
    return sys.getallocatedblocks()

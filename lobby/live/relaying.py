"""Hands a socket its messages one at a time, from the client and from the channel layer.

Channels starts a task for each message, which costs more than answering most of them.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

Source = Callable[[], Awaitable[Any]]


async def relay(sources: Sequence[Source], handle: Callable[[Any], Awaitable[None]]) -> None:
    """Goes on until a source or the handler raises, and then raises that."""
    turn = asyncio.Lock()

    async def handle_next(source: Source) -> None:
        message = await source()
        try:
            await turn.acquire()
            await handle(message)
        except BaseException:  # The turn is kept, so that nothing is handled past an error.
            await _abandon(source)
            raise
        turn.release()

    async def follow(source: Source) -> None:
        while True:
            await handle_next(source)

    tasks = [asyncio.create_task(follow(source)) for source in sources]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _abandon(source: Source) -> None:
    """A layer forgets a channel only when a wait for its next message is cancelled."""
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            while True:
                await source()

"""Runs database work for sockets, off the event loop and without reconnecting each time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from typing import ParamSpec, TypeVar

from lobby.connections import is_sqlite, lasting_connection

P = ParamSpec("P")
T = TypeVar("T")


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, so more threads would only queue for its lock.
    return ThreadPoolExecutor(1 if is_sqlite() else 6, "sockets")


async def in_database(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        with lasting_connection():
            return function(*args, **kwargs)

    # The context holds the language of a refusal.
    return await asyncio.get_running_loop().run_in_executor(_threads(), copy_context().run, run)

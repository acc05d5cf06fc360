"""Runs database work for sockets, off the event loop and without reconnecting each time."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


@contextmanager
def lasting_connection() -> Iterator[None]:
    """For a long-lived thread: SQLite stays open, and PostgreSQL's goes back to the pool."""
    try:
        yield
    finally:
        release_connection()


def release_connection() -> None:
    """Also to be called before a slow call to the outside, which must not starve the pool."""
    is_spent = not is_sqlite() or connection.errors_occurred
    if is_spent and not connection.in_atomic_block:
        connection.close()


@cache
def is_sqlite() -> bool:
    return connection.vendor == "sqlite"


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, so more threads would only queue for its lock.
    return ThreadPoolExecutor(1 if is_sqlite() else 6, "sockets")


async def in_database(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        with lasting_connection():
            return function(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_threads(), run)

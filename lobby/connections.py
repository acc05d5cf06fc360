"""How a thread that outlives its requests holds the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.db import connection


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

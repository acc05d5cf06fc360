"""Keeps processes out of each other's way. Each lock goes with a connection, so a process that is
killed leaves none behind."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

ADVISORY_LOCK = int.from_bytes(b"tabletop", "little")
LONGEST_MIGRATION_SECONDS = 3600
POLL_SECONDS = 0.1
IS_RUNNING = "The site is running. Stop it, and try again."


@contextmanager
def migration() -> Iterator[None]:
    """Waits for any other process that is migrating or restoring this database."""
    if connection.vendor == "postgresql":
        with _advisory_lock():
            yield
    else:
        refusal = "Another process is still migrating the database."
        with _file_lock("migration-lock", refusal, seconds=LONGEST_MIGRATION_SECONDS):
            yield


@contextmanager
def running(*, is_server: bool) -> Iterator[None]:
    """Held by `serve` and `worker` for as long as they run."""
    with ExitStack() as held:
        if is_server and connection.vendor == "sqlite":
            refusal = (
                f"A site is already served from {settings.DATA_FOLDER}. Stop it, or give this one "
                "its own TABLETOP_DATA. Several processes need DATABASE_URL and REDIS_URL."
            )
            held.enter_context(_file_lock("server-lock", refusal))
        refusal = "A backup is being restored here. Start the site when that is done."
        held.enter_context(_file_lock("site-lock", refusal, is_shared=True, seconds=1))
        yield


@contextmanager
def stopped() -> Iterator[None]:
    """No `serve` or `worker` runs from this data folder, and none can start."""
    with _file_lock("site-lock", IS_RUNNING):
        yield


def connect_unpooled() -> psycopg.Connection:
    """The pool would try again and again, and then say only that it timed out."""
    return psycopg.connect(**connection.get_connection_params(), autocommit=True)


@contextmanager
def _file_lock(
    name: str, refusal: str, *, is_shared: bool = False, seconds: float = 0
) -> Iterator[None]:
    """An empty SQLite file, since SQLite can lock one on every system."""
    with closing(sqlite3.connect(settings.DATA_FOLDER / name, timeout=seconds)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")  # So that a full disk can still be locked.
            lock.execute("BEGIN" if is_shared else "BEGIN EXCLUSIVE")
            lock.execute("SELECT count(*) FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise CommandError(refusal) from None
            raise
        yield


@contextmanager
def _advisory_lock() -> Iterator[None]:
    """A transaction's lock, since behind PgBouncer a session outlives its client. Waiting in the
    server could take every connection of such a pool, and leave none to migrate with."""
    with connect_unpooled() as holder:
        while True:
            with holder.transaction():
                asked = holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [ADVISORY_LOCK])
                if asked.fetchone() == (True,):
                    holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                    yield
                    return
            time.sleep(POLL_SECONDS)

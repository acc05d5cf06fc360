"""Brings the database up to date before anything is served."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

ADVISORY_LOCK = int.from_bytes(b"tabletop", "big")
LONGEST_MIGRATION_SECONDS = 3600


def migrate() -> None:
    """Of several processes that start together, one migrates while the others wait."""
    try:
        with _alone():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
            else:  # All that `migrate` would still do, and a second sooner.
                emit_post_migrate_signal(0, False, connection.alias)
    except (DatabaseError, psycopg.Error, sqlite3.Error) as error:
        raise CommandError(in_words(error)) from error
    finally:
        connections.close_all()


def require_site() -> None:
    """For a command that works on a site that exists, and must not make an empty one."""
    try:
        if connection.vendor == "postgresql":
            _connect_unpooled().close()
        has_site = MigrationRecorder(connection).has_table()
    except (DatabaseError, psycopg.Error) as error:
        raise CommandError(in_words(error)) from error
    if not has_site:
        where = connection.settings_dict["NAME"]
        raise CommandError(f"There is no site in {where}. Check TABLETOP_DATA and DATABASE_URL.")


def in_words(error: Exception) -> str:
    reason = str(error).strip().partition("\n")[0]
    return f"The database cannot be used: {reason}"


def _connect_unpooled() -> psycopg.Connection:
    """The pool would try again and again, and then say only that it timed out."""
    return psycopg.connect(**connection.get_connection_params(), autocommit=True)


@contextmanager
def _alone() -> Iterator[None]:
    """Each lock goes with its connection, so a process that is killed leaves none behind."""
    if connection.vendor == "postgresql":
        with _connect_unpooled() as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
    else:
        path = settings.DATA_FOLDER / "migration-lock"
        with closing(sqlite3.connect(path, LONGEST_MIGRATION_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield

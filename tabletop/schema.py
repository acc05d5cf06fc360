"""Brings the database up to date before anything is served."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate as django_migrate
from django.core.management.sql import emit_post_migrate_signal
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from tabletop import backups, locks


def migrate() -> None:
    """Of several processes that start together, one migrates while the others wait."""
    try:
        with errors_in_words(), locks.migration():
            prepare()
            apply_migrations()
    finally:
        connections.close_all()


def prepare(*, may_go_back: bool = False) -> None:
    """Refuse a newer database, and back up an SQLite one that is about to change."""
    refuse_newer()
    applied = len(MigrationRecorder(connection).applied_migrations())
    if connection.vendor == "sqlite" and applied and (may_go_back or is_behind()):
        # One name for each state, so that a start that fails again and again fills no disk.
        try:
            backups.write(backups.folder() / f"before-migration-{applied + 1}.zip")
        except (CommandError, backups.Damaged) as error:
            raise CommandError(f"Nothing was migrated, for want of a backup. {error}") from error


def apply_migrations() -> None:
    if is_behind():
        call_command(django_migrate.Command(), interactive=False, verbosity=0)
    else:  # All that `migrate` would still do, and a second sooner.
        emit_post_migrate_signal(0, False, connection.alias)


def refuse_newer(what: str = "The database") -> None:
    """An app that is not installed is taken for a game from another package. So a release that
    adds an app must also add a migration to an older one."""
    loader, absent = MigrationLoader(connection), absent_apps()
    known = set(loader.disk_migrations)
    known.update(*(migration.replaces for migration in loader.disk_migrations.values()))
    for app, name in sorted(loader.applied_migrations.keys() - known):
        if app not in absent:
            raise CommandError(
                f"{what} is from a newer release: it has the migration {app}.{name}. "
                "Install that release, or restore a backup from before the upgrade."
            )


def absent_apps() -> list[str]:
    """Those that were once migrated here, and are not installed."""
    migrated = {app for app, _ in MigrationRecorder(connection).applied_migrations()}
    return sorted(migrated - {app.label for app in apps.get_app_configs()})


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def require_site() -> None:
    """For a command that works on a site that exists, and must not make an empty one."""
    with errors_in_words():
        if connection.vendor == "postgresql":
            locks.connect_unpooled().close()
        if not MigrationRecorder(connection).has_table():
            where = connection.settings_dict["NAME"]
            raise CommandError(
                f"There is no site in {where}. Check TABLETOP_DATA and DATABASE_URL."
            )
        refuse_newer()


@contextmanager
def errors_in_words() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, psycopg.Error, sqlite3.Error) as error:
        raise CommandError(in_words(error)) from error


def in_words(error: Exception) -> str:
    reason = str(error).strip().partition("\n")[0]
    return f"The database cannot be used: {reason}"

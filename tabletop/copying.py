"""Copies a whole site between two databases of any kind, through Django's models."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

BATCH = 500


@contextmanager
def attached(path: Path, alias: str = DEFAULT_DB_ALIAS) -> Iterator[str]:
    """An SQLite file as one more database, or in this thread as the site's own.

    Migrate it only as the site's own, since a migration's queries need not name their database.
    """
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    config = connections.configure_settings({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS]
    displaced = connections[alias] if alias == DEFAULT_DB_ALIAS else None
    connections[alias] = DatabaseWrapper(config, alias)
    try:
        yield alias
    finally:
        connections[alias].close()
        if displaced:
            connections[alias] = displaced
        else:
            del connections[alias]


def copy_to_file(path: Path) -> None:
    """The site as it is, which may be before this release's migrations."""
    applied = _applied(DEFAULT_DB_ALIAS)
    with attached(path) as alias:
        MigrationExecutor(connections[alias]).migrate(applied)
    with attached(path, "copy") as copy:
        copy_rows(DEFAULT_DB_ALIAS, copy)


def copy_rows(source: str, target: str) -> None:
    """Replace all that the target holds with the source as it is at one moment."""
    apps = MigrationLoader(None).project_state(_applied(source)).apps
    tables = [
        model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy
    ]
    operations = connections[target].ops
    with transaction.atomic(source), transaction.atomic(target):
        if connections[source].vendor == "postgresql":
            _execute(source, ["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"])
        _execute(target, operations.sql_flush(no_style(), [it._meta.db_table for it in tables]))
        # Foreign keys are checked at the commit, so the order of tables does not matter.
        for model in tables:
            _copy_table(model, source, target)
        _execute(target, operations.sequence_reset_sql(no_style(), tables))


def _applied(alias: str) -> list[tuple[str, str]]:
    """The last migrations that this database has had, of the apps that are installed."""
    loader = MigrationLoader(connections[alias])
    applied = loader.applied_migrations.keys() & loader.graph.nodes.keys()
    followed = {key for it in applied for key in loader.graph.nodes[it].dependencies}
    return sorted(applied - followed)


def _copy_table(model: type[models.Model], source: str, target: str) -> None:
    # Not bulk_create, which would stamp "added now" fields with the time of the copy.
    connection, fields = connections[target], model._meta.local_concrete_fields
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column or "") for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    # By key, since a server-side cursor is turned off for PgBouncer's sake.
    stored = model._base_manager.using(source).order_by("pk")
    rows = rest = stored.values_list("pk", *(field.attname for field in fields))
    with connection.cursor() as cursor:
        while batch := list(rest[:BATCH]):
            prepared = [
                [
                    field.get_db_prep_save(value, connection)
                    for field, value in zip(fields, row[1:], strict=True)
                ]
                for row in batch
            ]
            cursor.executemany(insert, prepared)
            rest = rows.filter(pk__gt=batch[-1][0])


def _execute(alias: str, statements: list[str]) -> None:
    with connections[alias].cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)

"""Copies a whole site between two databases of any kind, through Django's models."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connections, models, transaction

BATCH = 500


@contextmanager
def attached(path: Path, alias: str) -> Iterator[str]:
    """An SQLite file as one more database, made or migrated to suit this release."""
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    connections.settings[alias] = connections.configure_settings({"default": config})["default"]
    try:
        call_command("migrate", database=alias, interactive=False, verbosity=0)
        yield alias
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def copy_rows(source: str, target: str) -> None:
    """Replace all that the target holds with the source as it is at one moment."""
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


def _copy_table(model: type[models.Model], source: str, target: str) -> None:
    # Not bulk_create, which would stamp "added now" fields with the time of the copy.
    connection, fields = connections[target], model._meta.local_concrete_fields
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column or "") for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    stored = model._base_manager.using(source).order_by("pk")
    rows = (
        [
            field.get_db_prep_save(value, connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in stored.values_list(*(field.attname for field in fields)).iterator(BATCH)
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)


def _execute(alias: str, statements: list[str]) -> None:
    with connections[alias].cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)

from typing import Any

from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS

from tabletop import locks, schema


class Command(migrate.Command):
    """Django's own, with the lock, the check and the backup that `serve` has."""

    def handle(self, *args: Any, **options: Any) -> None:
        if options["database"] != DEFAULT_DB_ALIAS or options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        with schema.errors_in_words(), locks.migration():
            schema.prepare(may_go_back=bool(options["migration_name"]))
            super().handle(*args, **options)

from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from tabletop import backups, locks, schema, sharing


class Command(BaseCommand):
    help = "Write a consistent copy of the site, with its keys. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        # Or a mistyped data folder would replace a good backup with an empty one.
        schema.require_site()
        try:
            backups.write(file, is_stopped=_is_stopped())
        except backups.Damaged as error:
            raise CommandError(f"{file} was not written. {error}") from error
        self.stdout.write(f"Wrote {file}. It holds every secret of the site, so keep it safe.")


def _is_stopped() -> bool:
    try:
        with locks.stopped():
            pass
    except CommandError:
        return False
    with suppress(DatabaseError):  # The check of the copy will say what is wrong.
        return not sharing.is_served()
    return False

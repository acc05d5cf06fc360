from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tabletop import backups, schema


class Command(BaseCommand):
    help = "Write a consistent copy of the site, with its keys. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        # Or a mistyped data folder would replace a good backup with an empty one.
        schema.require_site()
        try:
            backups.write(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {file}. It holds every secret of the site, so keep it safe.")

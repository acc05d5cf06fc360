from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tabletop import restoring, schema


class Command(BaseCommand):
    help = "Put a backup into this data folder and database, which may be of another kind."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", action="store_true", help="Replace the site that is here."
        )
        parser.add_argument(
            "--ran-since",
            action="store_true",
            help="The backup is of a stopped site, which ran again before it was lost.",
        )

    def handle(self, *, file: Path, overwrite: bool, ran_since: bool, **options: Any) -> None:
        try:
            with schema.errors_in_words():
                news = restoring.restore(file, overwrite=overwrite, ran_since=ran_since)
        except OSError as error:
            raise CommandError(f"Cannot restore {file}: {error.strerror}.") from error
        self.stdout.write("\n".join([f"Restored {file}.", *news]))

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from lobby.accounts.models import Player
from tabletop import backups


class Command(BaseCommand):
    help = "Write a consistent copy of the site, with its keys. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            # Also keeps a mistyped data folder from replacing a good backup with an empty one.
            Player.objects.exists()
            backups.write(file)
        except DatabaseError as error:
            raise CommandError(f"No site can be read from the database: {error}") from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {file}. It holds every secret of the site, so keep it safe.")

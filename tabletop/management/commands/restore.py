from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from lobby.accounts.models import Player
from lobby.work import heartbeat
from tabletop import backups, schema


class Command(BaseCommand):
    help = "Put a backup into this data folder and database, which may be of another kind."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", action="store_true", help="Replace the site that is here."
        )

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        schema.migrate()
        if Player.objects.exists():
            if not overwrite:
                raise CommandError("There is a site here already. To replace it, add --overwrite.")
            if heartbeat.site_is_up():
                raise CommandError("The site is running. Stop it, wait a moment, and try again.")
        try:
            overridden = backups.restore(file)
        except DatabaseError as error:
            raise CommandError(f"Nothing was changed: {error}") from error
        except OSError as error:
            raise CommandError(f"Cannot restore {file}: {error.strerror}.") from error
        for name in overridden:
            self.stderr.write(f"{name} differs from the backup's key, which is in the data folder.")
        self.stdout.write(f"Restored {file}.")

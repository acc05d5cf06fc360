"""A backup is a zip of the keys and one SQLite file, whichever database the site runs on.

So it restores onto either kind, and an old one is brought up to date by the usual migrations.
"""

import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.loader import MigrationLoader
from django.db.models import F

from lobby.matches.models import Match
from tabletop.copying import attached, copy_rows

FORMAT = 1
REVISIONS_SKIPPED = 100_000
DATABASE = "tabletop.sqlite3"
MANIFEST = "backup.json"
KEYS = {"secret-key": "SECRET_KEY", "push-key": "PUSH_KEY"}


def write(path: Path) -> None:
    """The file appears only once it is whole, and only its owner can read it."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
        database, draft = Path(folder, DATABASE), Path(folder, "draft")
        _copy_site(database)
        keys = {file: getattr(settings, name) for file, name in KEYS.items()}
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "keys": keys}))
                archive.write(database, DATABASE)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(0o600)
        draft.replace(path)


def restore(path: Path) -> list[str]:
    """Replace the site in one transaction. Returns the variables that hide a restored key."""
    with _opened(path) as (database, keys), attached(database, "backup") as backup:
        loader = MigrationLoader(connections[backup])
        if loader.applied_migrations.keys() - loader.disk_migrations.keys():
            raise CommandError(f"{path} is from a newer release, or one with other games.")
        # Pages left open would ignore any revision older than the one that they show.
        Match.objects.using(backup).update(revision=F("revision") + REVISIONS_SKIPPED)
        copy_rows(backup, DEFAULT_DB_ALIAS)
    for file, key in keys.items():
        (settings.DATA_FOLDER / file).touch(0o600)
        (settings.DATA_FOLDER / file).write_text(key)
    overridden = {f"TABLETOP_{KEYS[file]}": key for file, key in keys.items()}
    return [name for name, key in overridden.items() if (os.environ.get(name) or key) != key]


def _copy_site(database: Path) -> None:
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(sqlite3.connect(database)) as copy:
            connection.connection.backup(copy)
    else:
        with attached(database, "backup") as backup:
            copy_rows(DEFAULT_DB_ALIAS, backup)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Path, dict[str, str]]]:
    with tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER, prefix=".restore-") as folder:
        database = Path(folder, DATABASE)
        try:
            with zipfile.ZipFile(path) as archive:
                manifest = json.loads(archive.read(MANIFEST))
                if manifest["format"] != FORMAT:
                    raise CommandError(f"{path} is from a newer release.")
                keys = {file: str(manifest["keys"][file]) for file in KEYS}
                with archive.open(DATABASE) as packed, database.open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as error:
            raise CommandError(
                f"{path} is damaged, or is no backup of Tabletop: {error}"
            ) from error
        yield database, keys

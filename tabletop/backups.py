"""A backup is a zip of the keys and one SQLite file, whichever database the site runs on.

So it restores onto either kind, and an old one is brought up to date by the usual migrations.
"""

import json
import logging
import os
import shutil
import sqlite3
import tempfile
import threading
import time
import zipfile
import zlib
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from lobby.accounts.models import Player
from tabletop.copying import copy_to_file

logger = logging.getLogger(__name__)

FORMAT = 1
DATABASE = "tabletop.sqlite3"
MANIFEST = "backup.json"
KEYS = {"secret-key": "SECRET_KEY", "push-key": "PUSH_KEY"}
DAILY_KEPT = 5
LOOK_EVERY_SECONDS = 600
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Damaged(Exception):
    pass


@dataclass(frozen=True)
class Backup:
    """One that has been unpacked."""

    database: Path
    keys: dict[str, str]
    taken_at: datetime
    was_stopped: bool | None
    """Whether the site was stopped at the time. The first release did not say."""


def folder() -> Path:
    """Where the site keeps the backups that it takes by itself."""
    path: Path = settings.DATA_FOLDER / "backups"
    return path


def write(path: Path, *, is_stopped: bool = False) -> None:
    """The file appears only once it is whole and checked, and only its owner can read it."""
    try:
        if path.parent == folder():
            folder().mkdir(mode=0o700, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}-") as scratch:
            database, draft = Path(scratch, DATABASE), Path(scratch, "draft")
            _copy_site(database)
            _pack(database, draft, is_stopped)
            draft.chmod(0o600)
            draft.replace(path)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror or error}.") from error
    except (sqlite3.Error, DatabaseError) as error:
        reason = str(error).partition("\n")[0]
        raise CommandError(f"Cannot write {path}: {reason}.") from error


def _copy_site(database: Path) -> None:
    """This only reads the site's database, so moves go on meanwhile."""
    if connection.vendor == "sqlite":
        _copy_file(connection.settings_dict["NAME"], database)
    else:
        copy_to_file(database)
    check(database)


def check(database: Path) -> None:
    with closing(sqlite3.connect(database)) as opened:
        try:
            [verdict] = opened.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.DatabaseError as error:
            raise _as_damage(error) from None
    if verdict != "ok":
        raise Damaged(f"The database is damaged: {verdict.splitlines()[-1]}.")


def unpack(path: Path, database: Path) -> Backup:
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = json.loads(archive.read(MANIFEST))
            if manifest["format"] != FORMAT:
                raise CommandError(f"{path} is from a newer release.")
            keys = {file: str(manifest["keys"][file]) for file in KEYS}
            with archive.open(DATABASE) as packed, database.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            # A zip has local times, and Django makes those UTC.
            taken_at = datetime(*archive.getinfo(MANIFEST).date_time, tzinfo=UTC)
        check(database)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as error:
        raise CommandError(f"{path} is damaged, or is no backup of Tabletop: {error}") from error
    except Damaged as error:
        raise CommandError(f"{path} cannot be restored. {error}") from error
    return Backup(database, keys, taken_at, manifest.get("stopped"))


def keep_daily() -> None:
    """On SQLite, for as long as this process serves."""
    if connection.vendor == "sqlite":
        threading.Thread(target=_take_every_day, name="backups", daemon=True).start()


def take_daily() -> None:
    """An empty site gets none: after a loss, it would push the good ones out."""
    today = folder() / f"daily-{timezone.now():%Y-%m-%d}.zip"
    if today.exists() or not Player.objects.exists():
        return
    for unfinished in folder().glob(".daily-*"):
        shutil.rmtree(unfinished)
    size = Path(connection.settings_dict["NAME"]).stat().st_size
    # The copy and its zip must leave room for the moves that are made meanwhile.
    if shutil.disk_usage(settings.DATA_FOLDER).free < 3 * size:
        raise CommandError(f"Cannot write {today}: the disk is too full.")
    write(today)
    earlier = sorted(set(folder().glob("daily-*.zip")) - {today}, reverse=True)
    for old in earlier[DAILY_KEPT - 1 :]:
        old.unlink()


def _take_every_day() -> None:
    while True:
        try:
            take_daily()
        except Exception as error:
            logger.error("The daily backup failed, and will be tried again. %s", error)
        finally:
            connection.close()
        time.sleep(LOOK_EVERY_SECONDS)


def _copy_file(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as site, closing(sqlite3.connect(target)) as copy:
        try:
            site.backup(copy)
        except sqlite3.DatabaseError as error:
            raise _as_damage(error) from None


def _as_damage(error: sqlite3.DatabaseError) -> Exception:
    """A full or failing disk says nothing against the database."""
    is_damage = error.sqlite_errorcode & 0xFF in DAMAGE  # The low byte is the kind of error.
    return Damaged(f"The database is damaged: {error}.") if is_damage else error


def _pack(database: Path, draft: Path, is_stopped: bool) -> None:
    keys = {file: getattr(settings, name) for file, name in KEYS.items()}
    manifest = {"format": FORMAT, "keys": keys, "stopped": is_stopped}
    with draft.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(MANIFEST, json.dumps(manifest))
            archive.write(database, DATABASE)
        file.flush()
        os.fsync(file.fileno())
    try:
        with zipfile.ZipFile(draft) as archive:
            is_whole = archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError):
        is_whole = False
    if not is_whole:
        raise OSError("it does not read back as it was written")

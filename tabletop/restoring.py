"""Puts a backup in place. All the work is done on a copy, and the site is replaced in one step."""

import os
import shutil
import tempfile
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection
from django.db.models import F
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches.models import Match
from lobby.work.models import LONGEST_GAP
from tabletop import backups, carrying_over, lineage, locks, schema, sharing
from tabletop.copying import attached, copy_rows

REVISIONS_SKIPPED = 100_000
SQLITE_JOURNALS = ("-wal", "-shm", "-journal")
SLOWEST_COPY_BYTES_A_SECOND = 1_000_000
MOVED = (
    "It was taken from a stopped site, so everything goes on as it was. If that site has run "
    "again since, restore it once more with --overwrite --ran-since."
)
UNKNOWN = (
    "What happened after the backup was taken is not fully known. Revoked tokens, old passwords, "
    "ended sign-ins, deleted accounts and staff rights may have come back, and later bans may be "
    "gone. Ask your players to check their accounts, and your staff their bans."
)


def restore(path: Path, *, overwrite: bool, ran_since: bool) -> list[str]:
    """Returns what the host should know."""
    with (
        locks.stopped(),
        locks.migration(),
        tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER, prefix=".restore-") as scratch,
    ):
        has_site = _check_site(overwrite)
        backup = backups.unpack(path, Path(scratch, "backup"))
        news = _migrate(backup, path)
        replaced, is_intact = Path(scratch, "replaced"), True
        if has_site:
            kept, is_intact = _keep_the_site(replaced)
            news.append(f"What it replaced is kept in {kept}.")
            is_intact &= _make_readable(replaced)
        with attached(backup.database), attached(replaced, "replaced") as alias:
            later = lineage.find_later(alias)
            news += _catch_up(backup, later, has_lost_news=ran_since or not is_intact)
        _put_in_place(backup.database)
        return news + _put_keys(backup.keys)


def _check_site(overwrite: bool) -> bool:
    """Whether there is anything to replace."""
    if connection.vendor == "postgresql":
        schema.refuse_newer()  # This release could make no whole copy of it.
    has_site = True  # If it cannot be read.
    with suppress(DatabaseError):
        if Player._meta.db_table not in connection.introspection.table_names():
            return False
        if sharing.is_served():
            raise CommandError(locks.IS_RUNNING)
        has_site = Player.objects.exists()
    if has_site and not overwrite:
        raise CommandError("There is a site here already. To replace it, add --overwrite.")
    return has_site


def _migrate(backup: backups.Backup, path: Path) -> list[str]:
    with attached(backup.database):
        schema.refuse_newer(str(path))
        schema.apply_migrations()
        # Pages left open would ignore any revision older than the one that they show.
        Match.objects.update(revision=F("revision") + REVISIONS_SKIPPED)
        absent = ", ".join(schema.absent_apps())
    if absent and connection.vendor != "sqlite":
        return [f"What is not installed is left out: {absent}. Install it and restore again."]
    return []


def _keep_the_site(scratch: Path) -> tuple[Path, bool]:
    """Returns where it is kept, and whether it is intact. `scratch` gets a copy of the database."""
    name = f"replaced-{timezone.now():%Y-%m-%d-%H%M%S}"
    try:
        backups.write(kept := backups.folder() / f"{name}.zip", is_stopped=True)
    except backups.Damaged:
        # It would make no backup, so its files are kept as they are.
        (kept := backups.folder() / name).mkdir()
        for file in (backups.DATABASE + suffix for suffix in ("", *SQLITE_JOURNALS)):
            with suppress(FileNotFoundError):
                shutil.copy(settings.DATA_FOLDER / file, kept)
                shutil.copy(kept / file, file.replace(backups.DATABASE, str(scratch)))
        for file in backups.KEYS:
            with suppress(FileNotFoundError):
                shutil.copy(settings.DATA_FOLDER / file, kept)
        return kept, False
    backups.unpack(kept, scratch)
    return kept, True


def _make_readable(database: Path) -> bool:
    """Whether this release can read all of it."""
    with suppress(DatabaseError, CommandError), attached(database):
        schema.refuse_newer()
        schema.apply_migrations()
        return True
    return False


def _catch_up(
    backup: backups.Backup, later: lineage.Later | None, *, has_lost_news: bool
) -> list[str]:
    """`later` is the replaced database, if it tells how the backup's site went on."""
    is_known = not has_lost_news and (later.continues_the_backup if later else _was_stopped(backup))
    if is_known and backup.keys["secret-key"] == settings.SECRET_KEY:
        last_known = sharing.last_heartbeat(later.alias if later else DEFAULT_DB_ALIAS)
        is_known = not sharing.has_started_since(last_known)
    if is_known and later is None:
        return [MOVED]
    news = carrying_over.carry_over(later, is_complete=is_known)
    return news if is_known else [*news, UNKNOWN]


def _was_stopped(backup: backups.Backup) -> bool:
    """A backup that does not say so was of a running site if it caught a fresh heartbeat."""
    if backup.was_stopped is not None:
        return backup.was_stopped
    last = sharing.last_heartbeat()
    copying = timedelta(seconds=backup.database.stat().st_size // SLOWEST_COPY_BYTES_A_SECOND)
    return last is None or backup.taken_at - last > LONGEST_GAP + copying


def _put_in_place(database: Path) -> None:
    if connection.vendor == "sqlite":
        with database.open("r+b") as file:
            os.fsync(file.fileno())
        connection.close()
        for suffix in SQLITE_JOURNALS:
            (settings.DATA_FOLDER / (backups.DATABASE + suffix)).unlink(missing_ok=True)
        database.replace(settings.DATA_FOLDER / backups.DATABASE)
    else:
        schema.apply_migrations()
        with attached(database, "backup") as backup:
            copy_rows(backup, DEFAULT_DB_ALIAS)


def _put_keys(keys: dict[str, str]) -> list[str]:
    if keys["secret-key"] != settings.SECRET_KEY:
        sharing.forget_start()  # It was another site's.
    news = []
    for file, key in keys.items():
        with tempfile.NamedTemporaryFile("w", dir=settings.DATA_FOLDER, delete=False) as draft:
            draft.write(key)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(settings.DATA_FOLDER / file)
        name = f"TABLETOP_{backups.KEYS[file]}"
        if (os.environ.get(name) or key) != key:
            news.append(f"{name} differs from the backup's key, which is in the data folder.")
    return news

"""What must hold before several processes share one site, and whether any is serving it."""

import time
from contextlib import suppress
from datetime import datetime

import redis
from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS
from django.utils import timezone

from lobby.work.models import LONGEST_GAP, Heartbeat

START_MARK = "last-start"


def check_redis(*, needed_by: str = "") -> None:
    if not settings.REDIS_URL:
        if needed_by:
            raise CommandError(
                f"{needed_by} needs REDIS_URL: without it, the moves that one process makes "
                "would never reach the pages that another serves."
            )
        return
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5) as client:
            client.ping()
    except (TypeError, ValueError) as error:  # From an option after the "?".
        raise CommandError(f"REDIS_URL cannot be read: {error}") from error
    except redis.RedisError as error:
        raise CommandError(f"REDIS_URL does not answer: {error}") from error


def last_heartbeat(alias: str = DEFAULT_DB_ALIAS) -> datetime | None:
    return Heartbeat.objects.using(alias).values_list("at", flat=True).first()


def is_served() -> bool:
    """By a process on any machine. A fresh heartbeat may be the last, so this waits for another."""
    last = last_heartbeat()
    if last is None:
        return False
    wait = min(last + LONGEST_GAP - timezone.now(), LONGEST_GAP)
    deadline = time.monotonic() + wait.total_seconds()
    while time.monotonic() < deadline:
        time.sleep(0.1)
        if last_heartbeat() != last:
            return True
    return False


def mark_start() -> None:
    """Outside the database, so that a restore knows of this run even if the database is lost."""
    with suppress(OSError):  # On a full disk, the site can still be read.
        (settings.DATA_FOLDER / START_MARK).write_text(str(time.time()))


def forget_start() -> None:
    (settings.DATA_FOLDER / START_MARK).unlink(missing_ok=True)


def has_started_since(moment: datetime | None) -> bool:
    mark = settings.DATA_FOLDER / START_MARK
    if not mark.exists():
        return False
    with suppress(OSError, ValueError):
        if moment and float(mark.read_text()) <= moment.timestamp():
            return False
    return True  # Also if the mark cannot be read, since only a start leaves one.

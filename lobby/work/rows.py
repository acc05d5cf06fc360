"""The statements that every job runs. Through the ORM they cost more than a bot's move does."""

from collections.abc import Sequence
from datetime import datetime

from django.db import connection, transaction
from django.utils import timezone

from lobby.work.models import Job

_JOBS = Job._meta.db_table


def put(kind: str, subject: str, due_at: datetime) -> None:
    _run(
        f"INSERT INTO {_JOBS} (kind, subject, due_at, claim, attempts) VALUES (%s, %s, %s, '', 0) "
        "ON CONFLICT (kind, subject) "
        "DO UPDATE SET due_at = excluded.due_at, claim = '', attempts = 0",
        [kind, subject, _stored(due_at)],
    )


def first_due(kinds: Sequence[str]) -> datetime | None:
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT due_at FROM {_JOBS} WHERE {_of(kinds)} ORDER BY due_at LIMIT 1", kinds
        )
        row = cursor.fetchone()
    if row is None:
        return None
    due_at: datetime = row[0]
    return due_at if due_at.tzinfo else timezone.make_aware(due_at, connection.timezone)


def lock_due(kinds: Sequence[str], now: datetime, most: int) -> list[Job]:
    """Soonest first, passing over those that another worker is taking."""
    lock = " FOR UPDATE SKIP LOCKED" * connection.features.has_select_for_update_skip_locked
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT id, kind, subject, attempts FROM {_JOBS} "
            f"WHERE {_of(kinds)} AND due_at <= %s ORDER BY due_at LIMIT %s{lock}",
            [*kinds, _stored(now), most],
        )
        return [
            Job(pk=pk, kind=kind, subject=subject, attempts=attempts)
            for pk, kind, subject, attempts in cursor.fetchall()
        ]


def lease(job: Job, until: datetime) -> None:
    _run(
        f"UPDATE {_JOBS} SET claim = %s, due_at = %s, attempts = attempts + 1 WHERE id = %s",
        [job.claim, _stored(until), job.pk],
    )


def delete_if_still_claimed(job: Job) -> None:
    _run(f"DELETE FROM {_JOBS} WHERE id = %s AND claim = %s", [job.pk, job.claim])


def _run(sql: str, parameters: Sequence[str | int | None]) -> None:
    # On SQLite only a transaction waits in line for the write lock.
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        cursor.execute(sql, parameters)


def _of(kinds: Sequence[str]) -> str:
    return f"kind IN ({', '.join(['%s'] * len(kinds))})"


def _stored(moment: datetime) -> str | None:
    return connection.ops.adapt_datetimefield_value(moment)

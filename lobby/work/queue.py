"""Claiming and running due jobs. Any number of workers can do so at once."""

import logging
import secrets
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from lobby.work import rows
from lobby.work.models import Job
from lobby.work.tasks import Lane, handlers

logger = logging.getLogger(__name__)

LONGEST_BACK_OFF = timedelta(hours=1)


def lanes() -> set[Lane]:
    return {task.lane for task, _ in handlers.values()}


def next_due(lane: Lane) -> datetime | None:
    return rows.first_due(_kinds_in(lane))


def claim(lane: Lane, most: int) -> list[Job]:
    now, token = timezone.now(), secrets.token_hex(16)
    with transaction.atomic():
        jobs = rows.lock_due(_kinds_in(lane), now, most)
        for job in jobs:
            job.claim = token
            rows.lease(job, now + lane.lease)
    return jobs


def run(job: Job) -> None:
    """A job that was scheduled anew meanwhile has lost its claim, and so is left alone."""
    _, handler = handlers[job.kind]
    try:
        handler(job.subject)
    except Exception:
        logger.exception("The job %s failed, and will be tried again", job)
        back_off = min(timedelta(seconds=2 ** min(job.attempts, 20)), LONGEST_BACK_OFF)
        still_ours = Job.objects.filter(pk=job.pk, claim=job.claim)
        still_ours.update(claim="", due_at=timezone.now() + back_off)
    else:
        rows.delete_if_still_claimed(job)


def run_due() -> int:
    """Do all that is due in this thread, and return the number of jobs run."""
    count = 0
    while jobs := [job for lane in lanes() for job in claim(lane, 1)]:
        for job in jobs:
            run(job)
        count += len(jobs)
    return count


def _kinds_in(lane: Lane) -> list[str]:
    return [kind for kind, (task, _) in handlers.items() if task.lane == lane]

"""Claiming and running due jobs. Any number of workers can do so at once."""

import logging
import secrets
from collections import Counter
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from lobby.work.models import Heartbeat, Job
from lobby.work.tasks import Lane, handlers

logger = logging.getLogger(__name__)

LONGEST_BACK_OFF = timedelta(hours=1)

_last_served: dict[Lane, int] = {}
"""The account whose job this process took last, in each fair lane."""


def lanes() -> set[Lane]:
    return {task.lane for task, _ in handlers.values()}


def next_due(lane: Lane) -> datetime | None:
    return _jobs_in(lane).values_list("due_at", flat=True).first()


def waiting_by_account(lane: Lane) -> Counter[int]:
    """How many due jobs have yet to get a thread."""
    due = _jobs_in(lane).filter(due_at__lte=timezone.now())
    return Counter(due.values_list("account", flat=True))


def claim(lane: Lane, most: int) -> list[Job]:
    now, token = timezone.now(), secrets.token_hex(16)
    with transaction.atomic():
        due = _jobs_in(lane).filter(due_at__lte=now)
        if lane.is_fair:
            has_had_its_turn = Q(account__lte=_last_served.get(lane, 0))
            due = due.alias(later=has_had_its_turn).order_by("later", "account", "due_at")
        jobs = list(due.select_for_update(skip_locked=True)[:most])
        # A jump that the heartbeat has yet to find would end the leases of living workers.
        if any(job.claim for job in jobs) and _is_heartbeat_adrift(now):
            _renew_leases(lane)
            return []
        Job.objects.filter(pk__in=[job.pk for job in jobs]).update(
            claim=token, due_at=now + lane.lease, attempts=F("attempts") + 1
        )
    for job in jobs:
        job.claim = token
        _last_served[lane] = job.account
    return jobs


def run(job: Job) -> None:
    """A job that was scheduled anew meanwhile has lost its claim, and so is left alone."""
    _, handler = handlers[job.kind]
    still_ours = Job.objects.filter(pk=job.pk, claim=job.claim)
    try:
        handler(job.subject)
    except Exception:
        logger.exception("The job %s failed, and will be tried again", job)
        back_off = min(timedelta(seconds=2 ** min(job.attempts, 20)), LONGEST_BACK_OFF)
        with transaction.atomic():  # On SQLite only a transaction queues for the write lock.
            still_ours.update(claim="", due_at=timezone.now() + back_off)
    else:
        still_ours.delete()


def run_due() -> int:
    """Do all that is due in this thread, and return the number of jobs run."""
    count = 0
    while jobs := [job for lane in _lanes_with_work() for job in claim(lane, 1)]:
        for job in jobs:
            run(job)
        count += len(jobs)
    return count


def follow_jump(jump: timedelta) -> None:
    """A jump forward leaves waiting jobs alone: a date has come, and a timer sets itself again."""
    if jump < timedelta():
        timers = [kind for kind, (task, _) in handlers.items() if task.is_timer]
        delayed = Job.objects.filter(Q(has_date=False) | Q(kind__in=timers) | Q(attempts__gt=0))
        delayed.update(due_at=F("due_at") + jump)
    for lane in lanes():
        _renew_leases(lane)
        transaction.on_commit(lane.has_news.set)


def _lanes_with_work() -> set[Lane]:
    due = Job.objects.filter(due_at__lte=timezone.now()).values_list("kind", flat=True)
    return {handlers[kind][0].lane for kind in due if kind in handlers}


def _is_heartbeat_adrift(now: datetime) -> bool:
    return Heartbeat.objects.exists() and not Heartbeat.objects.near(now).exists()


def _renew_leases(lane: Lane) -> None:
    _jobs_in(lane).exclude(claim="").update(due_at=timezone.now() + lane.lease)


def _jobs_in(lane: Lane) -> QuerySet[Job]:
    kinds = [kind for kind, (task, _) in handlers.items() if task.lane == lane]
    return Job.objects.filter(kind__in=kinds).order_by("due_at")

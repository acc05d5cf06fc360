"""Declaring kinds of work, and scheduling them. Each app's `jobs` module is loaded at start."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from lobby.live.draining import drain
from lobby.work.models import Job

Handler = Callable[[str], None]


@dataclass(frozen=True)
class Lane:
    """Threads of its own, so that slow work of one sort holds up no other."""

    name: str
    threads: int
    lease: timedelta
    """How long a job stays with its worker before another takes it for crashed."""
    gives_way: bool = False
    """Whether each step of its work first lets the sockets' messages in hand be answered."""
    is_fair: bool = False
    """Whether accounts take turns, so that one with many jobs holds up only its own."""
    has_news: threading.Event = field(default_factory=threading.Event, compare=False)
    """Set when this process adds a job to the lane, or finishes one."""

    def await_turn(self) -> None:
        if self.gives_way:
            drain.wait_for_a_lull()


PLAY = Lane("play", threads=3, lease=timedelta(seconds=10))
# Python runs one thread at a time, so a second thinking bot would only take the players' share.
BOTS = Lane("bots", threads=1, lease=timedelta(seconds=10), gives_way=True, is_fair=True)
OUTSIDE = Lane("outside", threads=8, lease=timedelta(minutes=2))


@dataclass(frozen=True)
class Task:
    """A kind of job. It may run again after a crash, so its handler checks that it is still due."""

    kind: str
    lane: Lane = PLAY
    is_timer: bool = False
    """Whether its times are delays, not dates. After a jump of the clock a timer may run early."""

    def schedule(self, subject: object, at: datetime | None = None, *, account: int = 0) -> None:
        """Set, or move, the time. Call it in the transaction that causes the work."""
        job = Job(
            kind=self.kind,
            subject=str(subject),
            due_at=at or timezone.now(),
            has_date=at is not None,
            account=account,
        )
        Job.objects.bulk_create(
            [job],
            update_conflicts=True,
            unique_fields=["kind", "subject"],
            update_fields=["due_at", "has_date", "account", "claim", "attempts"],
        )
        transaction.on_commit(self.lane.has_news.set)

    def cancel(self, subject: object) -> None:
        Job.objects.filter(kind=self.kind, subject=str(subject)).delete()

    def handler(self, function: Handler) -> Handler:
        """Decorates the function that does the work. If it raises, it is retried with back-off."""
        handlers[self.kind] = (self, function)
        return function


handlers: dict[str, tuple[Task, Handler]] = {}

"""Serving processes mark the time. A gap in the marks is time that the site was down."""

import logging
import threading
import time
from datetime import timedelta

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from lobby.connections import lasting_connection
from lobby.work.models import Heartbeat

logger = logging.getLogger(__name__)

INTERVAL = timedelta(seconds=1)
LONGEST_GAP = timedelta(seconds=3)

_beaten_at: float | None = None
"""When this process last beat, if it is serving."""

site_was_down = Signal()
"""Sent once for each gap, with `since` and `until`, in the transaction that closes it."""


@transaction.atomic
def beat() -> None:
    last, _ = Heartbeat.objects.select_for_update().get_or_create(
        pk=1, defaults={"at": timezone.now()}
    )
    now = timezone.now()
    if now - last.at > LONGEST_GAP:
        site_was_down.send(Heartbeat, since=last.at, until=now)
    Heartbeat.objects.update(at=max(now, last.at))


def catch_up() -> None:
    """After a stall, give the time back before any clock is read. Usually this costs nothing."""
    is_late = _beaten_at is not None and time.monotonic() - _beaten_at > LONGEST_GAP.total_seconds()
    # Inside a transaction this would take locks in the wrong order.
    if is_late and not connection.in_atomic_block:
        _beat_as_a_server()


def _beat_as_a_server() -> None:
    global _beaten_at
    beat()
    _beaten_at = time.monotonic()


def site_is_up() -> bool:
    return Heartbeat.objects.filter(at__gte=timezone.now() - LONGEST_GAP).exists()


class Pulse:
    """Beats for as long as this process serves."""

    def __init__(self) -> None:
        self._stopped = threading.Event()

    def start(self) -> None:
        # The first beat gives time back, so it comes before anybody is served.
        first_beat = threading.Event()
        threading.Thread(target=self._loop, args=[first_beat], name="pulse", daemon=True).start()
        first_beat.wait()

    def stop(self) -> None:
        self._stopped.set()

    def _loop(self, has_beaten: threading.Event) -> None:
        global _beaten_at
        while not self._stopped.is_set():
            try:
                with lasting_connection():
                    _beat_as_a_server()
            except Exception as error:
                logger.warning("The heartbeat cannot be stored: %r", error)
            has_beaten.set()
            self._stopped.wait(INTERVAL.total_seconds())
        _beaten_at = None

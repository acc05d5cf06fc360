"""Serving processes mark the time, so that a jump between two marks can be made good.

A jump forward is time that the site was down, or a clock that was set ahead. A jump back is a
clock that was set back. Either way no time has passed for the players.
"""

import logging
import threading
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from lobby.connections import lasting_connection
from lobby.work import queue
from lobby.work.models import LONGEST_GAP as LONGEST_GAP
from lobby.work.models import Heartbeat

logger = logging.getLogger(__name__)

INTERVAL = timedelta(seconds=1)

_pulse: "Pulse | None" = None
"""This process's, if it is serving."""
_last_read: datetime | None = None
"""A recent heartbeat, which spares most moves a query."""

time_jumped = Signal()
"""Sent once for each jump, with `since` and `until`, in the transaction of the beat that finds it.

`until` is the earlier of the two if the clock was set back.
"""


@transaction.atomic
def beat(last_seen: datetime | None = None) -> datetime:
    """Returns the stored time, which a serving process passes to its next beat."""
    last, _ = Heartbeat.objects.select_for_update().get_or_create(
        pk=1, defaults={"at": timezone.now()}
    )
    now = timezone.now()
    # If another machine's clock runs ahead, the two must not drag the deadlines to and fro.
    is_kept_by_another = last_seen not in (None, last.at)
    if now - last.at > LONGEST_GAP or (last.at - now > LONGEST_GAP and not is_kept_by_another):
        if now < last.at:
            logger.warning("The clock was set back by %s, and timers follow it.", last.at - now)
        time_jumped.send(Heartbeat, since=last.at, until=now)
        queue.follow_jump(now - last.at)
        last.at = now
    last.at = max(now, last.at)
    last.beats += 1
    last.save(update_fields=["at", "beats"])
    return last.at


def catch_up() -> None:
    """After a jump, beat at once, so that pages are sent true clocks. Usually it costs nothing."""
    pulse = _pulse
    # Inside a transaction this would take locks in the wrong order.
    if pulse and not _is_near(pulse.beaten_at, timezone.now()) and not connection.in_atomic_block:
        pulse.beat()


def game_time(now: datetime) -> datetime:
    """The time to hold deadlines against. Ask under the match's lock.

    From a jump until the beat that moves the deadlines, it stands still at the last beat.
    """
    global _last_read
    if _is_near(_last_read, now):
        return now
    _last_read = last = Heartbeat.objects.values_list("at", flat=True).first() or now
    return now if _is_near(last, now) else last


def site_is_up() -> bool:
    return Heartbeat.objects.near(timezone.now()).exists()


def _is_near(moment: datetime | None, now: datetime) -> bool:
    return moment is not None and abs(now - moment) <= LONGEST_GAP


class Pulse:
    """Beats for as long as this process serves."""

    def __init__(self) -> None:
        self.last_seen: datetime | None = None
        self.beaten_at: datetime | None = None
        self._stopped = threading.Event()

    def start(self) -> None:
        # The first beat gives time back, so it comes before anybody is served.
        first_beat = threading.Event()
        threading.Thread(target=self._loop, args=[first_beat], name="pulse", daemon=True).start()
        first_beat.wait()

    def stop(self) -> None:
        self._stopped.set()

    def beat(self) -> None:
        now = timezone.now()
        self.last_seen, self.beaten_at = beat(self.last_seen), now

    def _loop(self, has_beaten: threading.Event) -> None:
        global _pulse
        _pulse = self
        while not self._stopped.is_set():
            try:
                with lasting_connection():
                    self.beat()
            except Exception as error:
                logger.warning("The heartbeat cannot be stored: %r", error)
            has_beaten.set()
            self._stopped.wait(INTERVAL.total_seconds())
        _pulse = None

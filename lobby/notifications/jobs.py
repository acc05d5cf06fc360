from datetime import datetime
from typing import Any

from django.db.models import F
from django.dispatch import receiver

from lobby.notifications import outbox, reminders
from lobby.notifications.models import Destination, Notice
from lobby.work.heartbeat import time_jumped

reminders.ANNOUNCE_TURN.handler(reminders.announce_turn)
reminders.WATCH_CLOCK.handler(reminders.watch_clock)
outbox.ROUTE.handler(outbox.route)
outbox.SEND.handler(outbox.send)


@receiver(time_jumped)
def keep_sending(since: datetime, until: datetime, **_: Any) -> None:
    """The pauses between messages count from these times, so they follow a clock set back."""
    if until < since:
        jump = until - since
        Notice.objects.filter(created_at__gt=until).update(created_at=F("created_at") + jump)
        Destination.objects.update(sent_at=F("sent_at") + jump, not_before=F("not_before") + jump)

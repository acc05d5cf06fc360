from datetime import datetime
from typing import Any

from django.db.models import F
from django.dispatch import receiver

from lobby.matchmaking import challenges, seeking
from lobby.matchmaking.models import Seek
from lobby.work.heartbeat import time_jumped

seeking.DROP_SEEK.handler(seeking.drop_if_stale)
challenges.END_CHALLENGES.handler(challenges.end_those_that_cannot_be_met)


@receiver(time_jumped)
def let_seeks_lapse_on_time(since: datetime, until: datetime, **_: Any) -> None:
    """Or a clock that was set back would have people paired with those who have left."""
    if until < since:
        jump = until - since
        Seek.objects.update(asked_at=F("asked_at") + jump, good_until=F("good_until") + jump)

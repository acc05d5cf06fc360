from datetime import datetime
from typing import Any

from django.dispatch import receiver

from lobby.accounts.models import Player
from lobby.holidays.away import FOLLOW_HOLIDAY, HOLIDAY_BEGINS, HOLIDAY_ENDS, follow_bookings
from lobby.matches import players
from lobby.work.heartbeat import time_jumped


@HOLIDAY_BEGINS.handler
def begin_booked_holiday(player_id: str) -> None:
    follow_bookings(int(player_id))


@HOLIDAY_ENDS.handler
@FOLLOW_HOLIDAY.handler
def stop_or_restart_clocks(player_id: str) -> None:
    players.refresh_matches(Player.objects.get(pk=player_id))


@receiver(time_jumped)
def keep_ended_holidays_over(since: datetime, until: datetime, **_: Any) -> None:
    """Or a clock that was set back would revive them, with no job left to end them."""
    if until < since:
        Player.objects.filter(away_until__range=(until, since)).update(away_until=until)

"""Going on holiday and coming back. The clocks themselves follow `Player.away_until`."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.core.words import counted
from lobby.accounts.models import Player
from lobby.holidays.models import Holiday
from lobby.refusals import Conflict, Invalid
from lobby.work.tasks import Task

ALLOWANCE = timedelta(days=30)
YEAR = timedelta(days=365)

HOLIDAY_ENDS = Task("holiday_ends")
FOLLOW_HOLIDAY = Task("follow_holiday")
"""Stops or restarts a player's clocks, which takes a transaction for each match."""


def days_left(player: Player) -> int:
    """Of the allowance for any 365 days. A holiday under way counts in full."""
    year_ago = timezone.now() - YEAR
    holidays = player.holidays.filter(ends_at__gt=year_ago)
    taken = sum((it.ends_at - max(it.began_at, year_ago) for it in holidays), timedelta())
    return max(0, (ALLOWANCE - taken).days)


@transaction.atomic
def begin(player: Player, days: int) -> None:
    player, now = Player.objects.locked(player.pk), timezone.now()
    if player.is_away(now):
        raise Conflict("You are on holiday already.")
    if not 1 <= days <= (left := days_left(player)):
        raise Invalid(f"A holiday lasts at least a day, and you have {counted(left, 'day')} left.")
    holiday = Holiday.objects.create(player=player, began_at=now, ends_at=now + timedelta(days))
    HOLIDAY_ENDS.schedule(player.pk, holiday.ends_at)
    _set_end(player, holiday.ends_at)


@transaction.atomic
def end_early(player: Player) -> None:
    """The days not taken are kept."""
    player, now = Player.objects.locked(player.pk), timezone.now()
    if player.holidays.filter(ends_at__gt=now).update(ends_at=now):
        HOLIDAY_ENDS.cancel(player.pk)
        _set_end(player, now)


def _set_end(player: Player, end: datetime) -> None:
    player.away_until = end
    player.save(update_fields=["away_until"])
    FOLLOW_HOLIDAY.schedule(player.pk)

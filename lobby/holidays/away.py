"""Going on holiday and coming back. The clocks themselves follow `Player.away_until`."""

import math
from datetime import UTC, date, datetime, time, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core.i18n import _, ngettext
from games.core.words import listed
from lobby.accounts.models import Player
from lobby.holidays.models import Holiday
from lobby.refusals import Conflict, Invalid
from lobby.work.tasks import Task

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
ALLOWANCE = 30 * DAY
YEAR = 365 * DAY

HOLIDAY_BEGINS = Task("holiday_begins")
HOLIDAY_ENDS = Task("holiday_ends")
FOLLOW_HOLIDAY = Task("follow_holiday")
"""Stops or restarts a player's clocks, which takes a transaction for each match."""


def time_left(player: Player, at: datetime | None = None) -> timedelta:
    """Of the allowance for any 365 days. A holiday that is booked or under way counts in full."""
    year_ago = (at or timezone.now()) - YEAR
    holidays = player.holidays.filter(ends_at__gt=year_ago)
    taken = sum((it.ends_at - max(it.began_at, year_ago) for it in holidays), timedelta())
    return max(ALLOWANCE - taken, timedelta())


def days_in(left: timedelta) -> int:
    """How many days it can be taken as. The last may be short."""
    return math.ceil(round(left / HOUR) / 24)


def in_words(left: timedelta) -> str:
    days, hours = divmod(round(left / HOUR), 24)
    in_days = ngettext("{count} day", "{count} days", days)
    in_hours = ngettext("{count} hour", "{count} hours", hours)
    if days and hours:
        return listed([in_days, in_hours])
    return in_hours if hours else in_days


def booked(player: Player) -> QuerySet[Holiday]:
    return player.holidays.filter(began_at__gt=timezone.now()).order_by("began_at")


@transaction.atomic
def begin(player: Player, days: int, first_day: date | None = None) -> Holiday:
    """From now, or from the player's midnight if the first day is yet to come."""
    player = Player.objects.locked(player.pk)
    start = _start(player, first_day)
    if player.is_away(start):
        raise Conflict(_("You are on holiday already."))
    left = time_left(player, start)
    if not 1 <= days <= days_in(left):
        raise Invalid(
            _("A holiday lasts at least a day, and you have {time} left.", time=in_words(left))
        )
    end = min((start.astimezone(player.zone) + days * DAY).astimezone(UTC), start + left)
    if player.holidays.filter(began_at__lt=end, ends_at__gt=start).exists():
        raise Conflict(_("You have already booked a holiday for some of those days."))
    holiday = Holiday.objects.create(player=player, began_at=start, ends_at=end)
    follow_bookings(player.pk)
    return holiday


@transaction.atomic
def cancel(player: Player, holiday_id: int) -> None:
    Player.objects.locked(player.pk)
    booked(player).filter(pk=holiday_id).delete()
    if player.holidays.filter(pk=holiday_id).exists():
        raise Conflict(_("That holiday has begun. Choose “I'm back” to end it."))
    follow_bookings(player.pk)


@transaction.atomic
def end_early(player: Player) -> None:
    """The time not taken is kept, and so are later bookings."""
    player, now = Player.objects.locked(player.pk), timezone.now()
    if _under_way(player, now).update(ends_at=now):
        HOLIDAY_ENDS.cancel(player.pk)
        _set_end(player, now)


@transaction.atomic
def follow_bookings(player_id: int) -> None:
    """Start the holiday whose time has come, and set a job for the next."""
    player = Player.objects.locked(player_id)
    following = booked(player).first()
    present = _under_way(player, timezone.now()).first()
    if present and present.ends_at != player.away_until:
        HOLIDAY_ENDS.schedule(player.pk, present.ends_at)
        _set_end(player, present.ends_at)
    if following:
        HOLIDAY_BEGINS.schedule(player.pk, following.began_at)
    else:
        HOLIDAY_BEGINS.cancel(player.pk)


def _start(player: Player, first_day: date | None) -> datetime:
    now = timezone.now()
    today = now.astimezone(player.zone).date()
    if first_day is None or first_day == today:
        return now
    if not today < first_day <= today + YEAR:
        raise Invalid(_("A holiday begins today, or up to a year from now."))
    return datetime.combine(first_day, time(), player.zone).astimezone(UTC)


def _under_way(player: Player, now: datetime) -> QuerySet[Holiday]:
    return player.holidays.filter(began_at__lte=now, ends_at__gt=now)


def _set_end(player: Player, end: datetime) -> None:
    player.away_until = end
    player.save(update_fields=["away_until"])
    FOLLOW_HOLIDAY.schedule(player.pk)

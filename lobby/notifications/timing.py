"""Whether a notice in an outbox is still worth sending, and when."""

from datetime import datetime, timedelta

from django.core.cache import cache
from django.dispatch import Signal
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches import log
from lobby.matches.models import Pace, Seat
from lobby.notifications.models import Channel, Destination, Kind, Notice, Preferences

GATHER = {
    Channel.MAIL: timedelta(minutes=4),
    Channel.PUSH: timedelta(seconds=10),
    Channel.WEBHOOK: timedelta(seconds=10),
}
"""How long a notice waits for others to share its message."""
GAP = {
    Channel.MAIL: timedelta(minutes=15),
    Channel.PUSH: timedelta(minutes=1),
    Channel.WEBHOOK: timedelta(minutes=1),
}
TIME_TO_BE_SEEN = timedelta(seconds=5)
"""An open table page marks its match's notices as read within this."""
VISIT_LASTS = timedelta(minutes=5)
NEWS_LASTS = timedelta(days=3)
LIVE_NEWS_LASTS = timedelta(minutes=10)

visited = Signal()
"""Sent with `player`, who has opened a page or is still looking at one."""


def is_worth_sending(notice: Notice, channel: str, preferences: Preferences) -> bool:
    now, match = timezone.now(), notice.match
    if not preferences.wants(channel, notice.kind) or (notice.is_live and channel == Channel.MAIL):
        return False
    if not preferences.player.is_active and notice.kind != Kind.STAFF:
        return False  # A banned player can do nothing about it, but should hear of the ban.
    if notice.is_about_a_turn:
        # The end of a holiday restarts the clock, and that brings a new notice.
        return not (match and match.pace == Pace.TURN and preferences.player.is_away(now))
    if notice.is_read or now > expiry(notice):
        return False
    if notice.kind == Kind.MATCH_BEGAN:
        seat = Seat.objects.filter(match=match, player=notice.player_id)
        return not (match and match.is_over) and not seat.filter(last_move__gt=0).exists()
    return True


def expiry(notice: Notice) -> datetime:
    """For a notice from `current`."""
    if notice.is_about_a_turn:
        deadline: datetime | None = vars(notice)["deadline"]
        return deadline or timezone.now() + NEWS_LASTS
    return notice.created_at + (LIVE_NEWS_LASTS if notice.is_live else NEWS_LASTS)


def next_message(
    destination: Destination, waiting: list[Notice], preferences: Preferences
) -> tuple[datetime, list[Notice]]:
    """When to send next, and what."""
    earliest = [timezone.now(), destination.not_before]
    # A live match will not wait, and its player may be here but on another page.
    if batch := [notice for notice in waiting if notice.is_live]:
        earliest.append(min(notice.created_at for notice in batch) + TIME_TO_BE_SEEN)
    else:
        batch = waiting
        earliest.append(_visit_ends(destination.player))
        if not any(notice.kind == Kind.TIME_IS_SHORT for notice in batch):
            channel = Channel(destination.channel)
            earliest.append(min(notice.created_at for notice in batch) + GATHER[channel])
            earliest.append(destination.sent_at and destination.sent_at + GAP[channel])
    at = max(moment for moment in earliest if moment)
    quiet = preferences.quiet_hours
    return quiet.first_moment_after(at) if quiet else at, batch


def note_visit(player: Player) -> None:
    # The cache spares every page a write. If it forgets, a message merely comes sooner.
    cache.set(f"visit:{player.pk}", timezone.now(), VISIT_LASTS.total_seconds())
    visited.send(Player, player=player)


def _visit_ends(player: Player) -> datetime | None:
    """Somebody who has just seen a page or made a move needs no message yet."""
    moved_at = log.last_moved_at(player.pk, since=timezone.now() - VISIT_LASTS)
    seen: list[datetime] = [at for at in (cache.get(f"visit:{player.pk}"), moved_at) if at]
    return max(seen) + VISIT_LASTS if seen else None

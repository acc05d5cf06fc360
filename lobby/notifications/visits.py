"""When a player was last on the site. Somebody who is here needs no message."""

from datetime import datetime, timedelta

from django.core.cache import cache
from django.db.models import F, Max
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches.models import Move

RECENT = timedelta(minutes=5)


def note(player: Player) -> None:
    # The cache spares every page a write. If it forgets, a message merely comes sooner.
    cache.set(f"visit:{player.pk}", timezone.now(), RECENT.total_seconds())


def hold_until(player: Player) -> datetime | None:
    """When the last page seen or move made stops being recent."""
    own_last_moves = Move.objects.filter(
        match__seats__player=player,
        match__moved_at__gt=timezone.now() - RECENT,
        number=F("match__seats__last_move"),
    )
    moved_at = own_last_moves.aggregate(at=Max("made_at"))["at"]
    seen: list[datetime] = [at for at in (cache.get(f"visit:{player.pk}"), moved_at) if at]
    return max(seen) + RECENT if seen else None

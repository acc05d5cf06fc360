from typing import Any

from django import template
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.holidays import away

register = template.Library()


@register.filter
def is_away(player: Player | None) -> bool:
    return isinstance(player, Player) and player.is_away(timezone.now())


@register.simple_tag
def holidays_of(player: Player) -> dict[str, Any]:
    left, today = away.time_left(player), timezone.localdate()
    return {
        "left": away.in_words(left),
        "usual_days": min(7, away.days_in(left)) or 1,
        "most_days": away.ALLOWANCE.days,
        "booked": away.booked(player),
        "today": today,
        "latest_start": today + away.YEAR,
    }

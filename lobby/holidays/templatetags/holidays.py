from django import template
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.holidays import away

register = template.Library()
register.filter("holiday_days_left", away.days_left)


@register.filter
def is_away(player: Player | None) -> bool:
    return isinstance(player, Player) and player.is_away(timezone.now())

"""What pages outside the desk ask of moderation."""

from django import template

from lobby.accounts.models import Player
from lobby.moderation import access, blocks, sanctions
from lobby.moderation.models import Penalty, Sanction

register = template.Library()

register.filter(blocks.has_blocked)
register.simple_tag(access.site_settings)


@register.simple_tag
def ban_on(player: Player | None) -> Sanction | None:
    return sanctions.in_force(player, Penalty.BAN) if player else None

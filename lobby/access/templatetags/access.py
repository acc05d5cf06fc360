from django import template
from django.contrib.auth.models import AbstractUser

from lobby.access import admission, blocks, restrictions
from lobby.access.models import Penalty, Sanction

register = template.Library()

register.filter(blocks.has_blocked)
register.filter(admission.may_sign_up)
register.simple_tag(admission.site_settings)


@register.simple_tag
def ban_on(player: AbstractUser | None) -> Sanction | None:
    return restrictions.in_force(player.pk, Penalty.BAN) if player else None

"""What a player's sanctions keep them from. Staff give and lift them in `lobby.moderation`."""

from datetime import timedelta

from django.contrib.auth.models import AbstractUser
from django.utils import timezone

from lobby.access.models import Penalty, Sanction
from lobby.refusals import Forbidden

WARNING_SHOWN_FOR = timedelta(hours=1)


def in_force(player_id: int, penalty: Penalty) -> Sanction | None:
    found: Sanction | None = (
        Sanction.objects.filter(player=player_id, penalty=penalty).in_force().first()
    )
    return found


def check_not_banned(player_id: int | None) -> None:
    if player_id and (ban := in_force(player_id, Penalty.BAN)):
        raise Forbidden(ban.in_words())


def check_not_muted(player_id: int) -> None:
    if mute := in_force(player_id, Penalty.MUTE):
        raise Forbidden(mute.in_words())


def caution_for(player_id: int) -> str:
    """A mute, or a fresh warning: a player at the table should not have to look for either."""
    standing = Sanction.objects.filter(player=player_id).in_force()
    since = timezone.now() - WARNING_SHOWN_FOR
    mutes = [it for it in standing if it.penalty == Penalty.MUTE]
    shown: list[Sanction] = mutes or [it for it in standing if it.given_at > since]
    return shown[0].in_words() if shown else ""


def hand_over(guest: AbstractUser, player: AbstractUser) -> None:
    """Signing in sheds no sanction."""
    Sanction.objects.filter(player=guest.pk).in_force().update(player=player.pk)

"""Stopping all notices by mail, from a link that needs no signing in."""

from django.core import signing
from django.db import transaction

from lobby.accounts.models import Player
from lobby.notifications.models import Channel, Kind, Preferences, choice_of
from lobby.refusals import NotFound

_SALT = "notices.unsubscribe"


def token_for(player: Player) -> str:
    return signing.Signer(salt=_SALT, sep=".").sign(str(player.pk))


def player_with(token: str) -> Player:
    try:
        return Player.objects.get(pk=signing.Signer(salt=_SALT, sep=".").unsign(token))
    except (signing.BadSignature, Player.DoesNotExist):
        raise NotFound(
            "This link to unsubscribe is not whole. Sign in, and turn mail off in the settings."
        ) from None


@transaction.atomic
def unsubscribe(player: Player) -> None:
    preferences, _ = Preferences.objects.select_for_update().get_or_create(player=player)
    all_mail = {choice_of(Channel.MAIL, kind) for kind in Kind}
    preferences.muted = sorted({*preferences.muted, *all_mail})
    preferences.save(update_fields=["muted"])

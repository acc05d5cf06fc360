from typing import Any

from django.dispatch import receiver

from lobby.accounts.models import Player, password_replaced, player_banned


@receiver([password_replaced, player_banned])
def end_the_tokens(player: Player, **_: Any) -> None:
    """Whoever knew the old password could have made one, and a lifted ban would revive them."""
    player.tokens.all().delete()

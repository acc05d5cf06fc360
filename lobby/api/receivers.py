from typing import Any

from django.dispatch import receiver

from lobby.accounts.models import Player, player_shut_out


@receiver(player_shut_out)
def end_the_tokens(player: Player, **_: Any) -> None:
    """Left alone, they would work again once the ban was lifted."""
    player.tokens.all().delete()

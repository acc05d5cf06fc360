from typing import Any

from django.dispatch import receiver

from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player
from lobby.boards.gwent.decks import saved_decks


@receiver(guest_signed_in)
def keep_the_guests_decks(guest: Player, player: Player, **_: Any) -> None:
    saved_decks.hand_over(guest, player)

from typing import Any

from django.dispatch import receiver

from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player
from lobby.chat.models import Line


@receiver(guest_signed_in)
def keep_the_guests_lines(guest: Player, player: Player, **_: Any) -> None:
    Line.objects.filter(author=guest).update(author=player)

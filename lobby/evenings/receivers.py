from typing import Any

from django.dispatch import receiver

from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player, player_banned
from lobby.evenings import rooms


@receiver(guest_signed_in)
def stay_checked_in(guest: Player, player: Player, **_: Any) -> None:
    rooms.hand_over(guest, player)


@receiver(player_banned)
def close_their_rooms(player: Player, **_: Any) -> None:
    for room_id in player.rooms.filter(is_open=True).values_list("pk", flat=True):
        rooms.CLOSE_ROOM.schedule(room_id)

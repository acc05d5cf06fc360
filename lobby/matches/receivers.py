from datetime import datetime
from typing import Any

from django.dispatch import receiver

from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player, player_changed
from lobby.matches import deadlines, players
from lobby.work.heartbeat import time_jumped


@receiver(guest_signed_in)
def keep_the_guests_matches(guest: Player, player: Player, **_: Any) -> None:
    players.hand_over(guest, player)


@receiver(player_changed)
def follow_the_player(player: Player, **_: Any) -> None:
    players.refresh_matches(player)


@receiver(time_jumped)
def keep_the_time_left(since: datetime, until: datetime, **_: Any) -> None:
    deadlines.follow_jump(since, until)

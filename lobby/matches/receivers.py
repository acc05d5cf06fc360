from datetime import datetime
from typing import Any

from django.dispatch import receiver

from lobby.access.blocks import player_blocked
from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player, player_banned, player_changed
from lobby.matches import deadlines, handover, invitations, players, ready_check, seating
from lobby.work.heartbeat import time_jumped


@receiver(guest_signed_in)
def keep_the_guests_matches(guest: Player, player: Player, **_: Any) -> None:
    players.hand_over(guest, player)
    invitations.hand_over(guest, player)
    handover.follow_the_guest(guest, player)
    seating.keep_apart(player)


@receiver(player_blocked)
def part_them_at_open_tables(blocker: Player, **_: Any) -> None:
    seating.keep_apart(blocker)


@receiver(player_banned)
def call_off_their_rematches(player: Player, **_: Any) -> None:
    invitations.DECLINE_REMATCHES.schedule(player.pk)


@receiver(player_changed)
def follow_the_player(player: Player, **_: Any) -> None:
    players.refresh_matches(player)


@receiver(time_jumped)
def keep_the_time_left(since: datetime, until: datetime, **_: Any) -> None:
    deadlines.follow_jump(since, until)
    ready_check.call_again()

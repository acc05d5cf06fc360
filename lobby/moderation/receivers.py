"""Where moderation has its say in what other apps do."""

from typing import Any

from django.dispatch import receiver

from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player
from lobby.matches.change import Change
from lobby.matches.signals import seat_is_wanted
from lobby.moderation import blocks
from lobby.moderation.models import Report, Sanction
from lobby.refusals import Forbidden


@receiver(seat_is_wanted)
def keep_blocked_players_apart(change: Change, player: Player, **_: Any) -> None:
    seated = {seat.player_id for seat in change.seats if seat.player_id}
    if seated and seated & blocks.blocked_ids(player):
        raise Forbidden("You cannot join this table. Try another, or open your own.")


@receiver(guest_signed_in)
def keep_the_guests_record(guest: Player, player: Player, **_: Any) -> None:
    blocks.hand_over(guest, player)
    Sanction.objects.filter(player=guest).in_force().update(player=player)
    Report.objects.filter(reporter=guest).update(reporter=player)
    Report.objects.filter(subject=guest).update(subject=player)

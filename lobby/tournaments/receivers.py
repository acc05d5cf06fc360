from typing import Any

from django.dispatch import receiver

from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player, player_banned
from lobby.accounts.naming import player_renamed
from lobby.matches import signals
from lobby.matches.change import Change
from lobby.tournaments import entries, tasks


@receiver(
    [
        signals.call_ended,
        signals.time_ran_out,
        signals.engine_failed,
        signals.match_ended,
        signals.match_voided,
    ]
)
def follow_the_match(change: Change, **_: Any) -> None:
    if change.match.is_arranged:
        tasks.FOLLOW_MATCH.schedule(change.match.pk)


@receiver([player_banned, player_renamed])
def follow_the_player(player: Player, **_: Any) -> None:
    tasks.FOLLOW_PLAYER.schedule(player.pk)


@receiver(guest_signed_in)
def keep_the_guests_entries(guest: Player, player: Player, **_: Any) -> None:
    entries.hand_over(guest, player)

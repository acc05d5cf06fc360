from typing import Any

from django.dispatch import receiver

from lobby.access.blocks import player_blocked
from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player, player_banned
from lobby.matches.change import Change
from lobby.matches.signals import player_seated
from lobby.matchmaking import challenges


@receiver(player_seated)
def accept_a_challenge(change: Change, player: Player, **_: Any) -> None:
    if change.match.is_private:
        challenges.accept(change.match.pk, player)


@receiver([player_banned, guest_signed_in])  # A guest brings their blocks along.
def end_the_challenges(player: Player, **_: Any) -> None:
    challenges.END_CHALLENGES.schedule(player.pk)


@receiver(player_blocked)
def end_the_blockers_challenges(blocker: Player, **_: Any) -> None:
    challenges.END_CHALLENGES.schedule(blocker.pk)

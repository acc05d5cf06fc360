from typing import Any

from django.dispatch import receiver

from lobby.access.blocks import blocked_ids
from lobby.accounts.models import Player, player_banned
from lobby.matches.change import Change
from lobby.matches.models import Match, Status
from lobby.matches.signals import player_seated, rematch_opened
from lobby.matchmaking import challenges
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify


@receiver(player_seated)
def accept_a_challenge(change: Change, player: Player, **_: Any) -> None:
    if change.match.is_private:
        challenges.accept(change.match.pk, player)


@receiver(player_banned)
def end_the_challenges(player: Player, **_: Any) -> None:
    challenges.END_CHALLENGES.schedule(player.pk)


@receiver(rematch_opened)
def invite_to_the_rematch(change: Change, player: Player, **_: Any) -> None:
    rematch = Match.objects.filter(pk=change.match.rematch_id, status=Status.OPEN).first()
    if rematch is None:  # Bots have filled it.
        return
    left_out = {player.pk, *blocked_ids(player)}
    text = f"{player.username} wants a rematch at {rematch.rules.title}."
    for seat in change.seats:
        if seat.player and seat.player.is_active and seat.player_id not in left_out:
            notify(seat.player, Kind.INVITATION, text, match=rematch)

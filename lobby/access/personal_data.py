from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db.models import Q

from lobby.access import blocks
from lobby.access.models import Block, Invitee, Sanction


def export(player: AbstractUser) -> dict[str, Any]:
    """Nothing here says who has blocked the player."""
    invitations = Invitee.objects.filter(player=player.pk)
    return {
        "blocked": [other.username for other in blocks.block_list(player)],
        "invited_as": invitations.values_list("invitation__note", flat=True).first(),
        "sanctions": [
            {
                "penalty": sanction.penalty,
                "reason": sanction.reason,
                "given_at": sanction.given_at.isoformat(),
                "term": sanction.term,
                "is_lifted": sanction.lifted_at is not None,
            }
            for sanction in Sanction.objects.filter(player=player.pk)
        ],
    }


def erase(player: AbstractUser) -> None:
    Block.objects.filter(Q(blocker=player) | Q(blocked=player)).delete()
    Sanction.objects.filter(player=player.pk).delete()
    Invitee.objects.filter(player=player.pk).delete()

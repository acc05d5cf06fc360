from typing import Any

from django.db.models import Q, QuerySet

from lobby.accounts.models import Player
from lobby.api.models import Ownership


def export(player: Player) -> dict[str, Any]:
    return {
        "tokens": [
            {
                "name": token.label,
                "is_read_only": token.is_read_only,
                "made_at": token.made_at.isoformat(),
                "used_at": token.used_at and token.used_at.isoformat(),
            }
            for token in player.tokens.all()
        ],
        "bots_and_owners": [
            {"bot": it.bot.username, "owner": it.owner.username, "is_agreed": it.is_agreed}
            for it in _ownerships(player).select_related("bot", "owner")
        ],
    }


def erase(player: Player) -> None:
    player.tokens.all().delete()
    _ownerships(player).delete()


def _ownerships(player: Player) -> QuerySet[Ownership]:
    return Ownership.objects.filter(Q(bot=player) | Q(owner=player))

from typing import Any

from lobby.accounts.models import Player
from lobby.matchmaking import challenges, seeking


def export(player: Player) -> dict[str, Any]:
    return {
        "quick_matches": [
            {"game": it.game, "pace": it.pace, "seats": it.size, "at": it.asked_at.isoformat()}
            for it in player.seeks.all()
        ],
        "challenges": [
            {
                "from": it.challenger.username,
                "to": it.challenged.username,
                "declined": it.is_declined,
            }
            for it in challenges.involving(player).select_related("challenger", "challenged")
        ],
    }


def erase(player: Player) -> None:
    seeking.forget(player)
    challenges.forget(player)

from typing import Any

from lobby.accounts.models import Player


def export(player: Player) -> dict[str, Any]:
    return {
        "tokens": [
            {
                "name": token.label,
                "made_at": token.made_at.isoformat(),
                "used_at": token.used_at and token.used_at.isoformat(),
            }
            for token in player.tokens.all()
        ]
    }


def erase(player: Player) -> None:
    player.tokens.all().delete()

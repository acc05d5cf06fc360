from typing import Any

from lobby.accounts.models import Player
from lobby.boards.gwent.models import SavedDeck


def export(player: Player) -> dict[str, Any]:
    return {
        "decks": [
            {
                "name": saved.name,
                "leader": saved.leader,
                "cards": saved.cards,
                "text": saved.text,
                "changed_at": saved.changed_at.isoformat(),
            }
            for saved in SavedDeck.objects.filter(owner=player)
        ]
    }


def erase(player: Player) -> None:
    SavedDeck.objects.filter(owner=player).delete()

from typing import Any

from lobby.accounts.models import Player
from lobby.notes.models import notes_of


def export(player: Player) -> dict[str, Any]:
    return {"notes": dict(notes_of(player).values_list("seat__match_id", "text"))}


def erase(player: Player) -> None:
    notes_of(player).delete()

from typing import Any

from lobby.accounts.models import Player
from lobby.evenings import rooms


def export(player: Player) -> dict[str, Any]:
    return {
        "rooms": [
            {"id": it.pk, "name": it.name, "opened_at": it.opened_at.isoformat()}
            for it in player.rooms.all()
        ],
        "checked_in_at": list(player.attendances.values_list("room", flat=True)),
        "saved_options": list(player.option_sets.values("game", "name", "values")),
    }


def erase(player: Player) -> None:
    """A room's tables are closed by a job, as each takes a transaction of its own."""
    for room_id in player.rooms.values_list("pk", flat=True):
        rooms.FORGET_ROOM.schedule(room_id)
    player.rooms.all().delete()
    player.attendances.all().delete()
    player.option_sets.all().delete()

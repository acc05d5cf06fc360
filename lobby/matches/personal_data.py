from typing import Any

from lobby.accounts.models import Player


def export(player: Player) -> dict[str, Any]:
    return {"seats_handed_over": list(player.former_seats.values_list("match_id", flat=True))}


def erase(player: Player) -> None:
    player.former_seats.clear()

from typing import Any

from lobby.accounts.models import Player


def export(player: Player) -> dict[str, Any]:
    holidays = player.holidays.order_by("began_at")
    return {"holidays": [[it.began_at.isoformat(), it.ends_at.isoformat()] for it in holidays]}


def erase(player: Player) -> None:
    player.holidays.all().delete()

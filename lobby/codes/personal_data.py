from typing import Any

from lobby.accounts.models import Player
from lobby.codes.models import Recovery


def export(player: Player) -> dict[str, Any]:
    allowed = Recovery.objects.filter(allowed_by=player).order_by("pk")
    return {"seats_given_back": list(allowed.values_list("seat__match_id", flat=True))}


def erase(player: Player) -> None:
    """The rows stay, under the account's emptied name: the table must still be told."""

from typing import Any

from lobby.accounts.models import Player
from lobby.tournaments import tasks
from lobby.tournaments.models import Ruling, Tournament


def export(player: Player) -> dict[str, Any]:
    entries = player.entries.select_related("tournament").order_by("pk")
    organised = Tournament.objects.filter(organiser=player).order_by("created_at")
    return {
        "tournaments": [
            {
                "id": it.tournament_id,
                "name": it.tournament.name,
                "joined": it.joined_at.isoformat(),
                "presence": it.presence,
                "setup": it.setup,
                "podium_place": it.podium_place,
            }
            for it in entries
        ],
        "tournaments_organised": list(organised.values("id", "name", "game", "status")),
        "tournament_rulings": list(
            Ruling.objects.filter(actor=player).values("tournament", "action", "reason")
        ),
    }


def erase(player: Player) -> None:
    """Results stay, as matches do, so that the others' standings stay whole."""
    player.entries.update(setup=None)
    tasks.FOLLOW_PLAYER.schedule(player.pk)

from typing import Any

from lobby.accounts.models import Player
from lobby.ratings.models import Adjustment


def export(player: Player) -> dict[str, Any]:
    adjustments = Adjustment.objects.filter(rating__player=player).order_by("made_at", "pk")
    return {
        "ratings": [
            {
                "game": it.game,
                "points": it.points,
                "provisional": it.is_provisional,
                "mu": it.mu,
                "sigma": it.sigma,
                "matches": it.played,
            }
            for it in player.ratings.order_by("game")
        ],
        "rating_changes": [
            {"match": it.match_id, "before": it.points_before, "after": it.points_after}
            for it in adjustments
        ],
    }


def erase(player: Player) -> None:
    """Opponents' ratings are worked out from these, so they stay, and are shown nowhere."""

from typing import Any

from lobby.accounts.models import Player
from lobby.notifications.models import Destination, Notice, Preferences


def export(player: Player) -> dict[str, Any]:
    preferences = Preferences.of(player)
    quiet = preferences.quiet_hours
    return {
        "notices": [
            {"kind": it.kind, "text": it.text, "url": it.url, "at": it.created_at.isoformat()}
            for it in Notice.objects.filter(player=player)
        ],
        "muted": preferences.muted,
        "time_zone": player.time_zone,
        "quiet_hours": quiet and [f"{quiet.start:%H:%M}", f"{quiet.end:%H:%M}"],
        "destinations": [
            {"channel": it.channel, "name": str(it)}
            for it in Destination.objects.filter(player=player).exclude(address="")
        ],
    }


def erase(player: Player) -> None:
    Destination.objects.filter(player=player).delete()
    Notice.objects.filter(player=player).delete()
    Preferences.objects.filter(player=player).delete()

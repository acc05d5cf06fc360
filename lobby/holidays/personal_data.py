from typing import Any

from django.conf import settings

from lobby.accounts.models import Player


def export(player: Player) -> dict[str, Any]:
    holidays = player.holidays.order_by("began_at")
    return {
        "holidays": [[it.began_at.isoformat(), it.ends_at.isoformat()] for it in holidays],
        "night": [f"{player.night_from:02}:00", f"{player.night_until:02}:00"],
    }


def erase(player: Player) -> None:
    player.holidays.all().delete()
    usual = Player()
    Player.objects.filter(pk=player.pk).update(
        time_zone=settings.TIME_ZONE,
        has_chosen_time_zone=False,
        night_from=usual.night_from,
        night_until=usual.night_until,
    )

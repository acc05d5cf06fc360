from typing import Any

from lobby.accounts.models import Player
from lobby.chat.models import Line, ReadMark


def export(player: Player) -> dict[str, Any]:
    lines = Line.objects.filter(author=player).order_by("pk")
    return {
        "chat": [
            {"match": it.match_id, "room": it.room, "at": it.said_at.isoformat(), "text": it.text}
            for it in lines
        ]
    }


def erase(player: Player) -> None:
    Line.objects.filter(author=player).delete()
    ReadMark.objects.filter(player=player).delete()

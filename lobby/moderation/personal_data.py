from typing import Any

from django.contrib.admin.models import LogEntry

from games.core.catalogues import ENGLISH
from games.core.i18n import language
from lobby.accounts.models import Player
from lobby.moderation.models import Report
from lobby.typed import unisolated


def export(player: Player) -> dict[str, Any]:
    """Nothing here says who has reported the player."""
    return {
        "reports": [
            {
                "about": _topic_of(report),
                "complaint": report.complaint,
                "note": report.note,
                "filed_at": report.filed_at.isoformat(),
                "outcome": report.outcome,
                "reply": report.reply,
            }
            for report in Report.objects.filter(reporter=player).select_related("subject")
        ],
    }


def _topic_of(report: Report) -> str:
    with language(ENGLISH):
        return unisolated(str(report.topic))


def erase(player: Player) -> None:
    """The Audit log and the evidence in reports stay, so that leaving does not cover a trail."""
    Report.objects.filter(reporter=player).update(note="", reply="")
    # Django's own history of the desk's forms, which no page shows.
    LogEntry.objects.filter(content_type__model="player", object_id=str(player.pk)).delete()

from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models import Q

from lobby.accounts.models import Player
from lobby.moderation import blocks
from lobby.moderation.models import Block, Report, Sanction


def export(player: Player) -> dict[str, Any]:
    """Nothing here says who has blocked or reported the player."""
    return {
        "blocked": [other.username for other in blocks.block_list(player)],
        "reports": [
            {
                "about": report.topic,
                "complaint": report.complaint,
                "note": report.note,
                "filed_at": report.filed_at.isoformat(),
                "outcome": report.outcome,
                "reply": report.reply,
            }
            for report in Report.objects.filter(reporter=player).select_related("subject")
        ],
        "sanctions": [
            {
                "penalty": sanction.penalty,
                "reason": sanction.reason,
                "given_at": sanction.given_at.isoformat(),
                "term": sanction.term,
                "is_lifted": sanction.lifted_at is not None,
            }
            for sanction in Sanction.objects.filter(player=player)
        ],
    }


def erase(player: Player) -> None:
    """The Audit log and the evidence in reports stay, so that leaving does not cover a trail."""
    Block.objects.filter(Q(blocker=player) | Q(blocked=player)).delete()
    Sanction.objects.filter(player=player).delete()
    Report.objects.filter(reporter=player).update(note="", reply="")
    # Django's own history of the desk's forms, which no page shows.
    LogEntry.objects.filter(content_type__model="player", object_id=str(player.pk)).delete()

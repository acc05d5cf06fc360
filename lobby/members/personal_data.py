from typing import Any

from django.db.models import Q

from lobby.accounts.models import Player
from lobby.members import invitations
from lobby.members.models import Follow, TableInvitation, Unlisted


def export(player: Player) -> dict[str, Any]:
    """Invitations that came across a block would give it away, so only those sent are here."""
    follows = Follow.objects.filter(follower=player).order_by("pk")
    sent = TableInvitation.objects.filter(inviter=player).select_related("invitee").order_by("pk")
    return {
        "is_listed": not Unlisted.objects.filter(player=player).exists(),
        "follows": list(follows.values_list("followed__username", flat=True)),
        "table_invitations": [
            {"match": it.match_id, "to": it.invitee.username, "at": it.sent_at.isoformat()}
            for it in sent
        ],
    }


def erase(player: Player) -> None:
    Unlisted.objects.filter(player=player).delete()
    Follow.objects.filter(Q(follower=player) | Q(followed=player)).delete()
    invitations.lapse_at_once(TableInvitation.objects.filter(invitee=player))
    TableInvitation.objects.filter(Q(inviter=player) | Q(invitee=player)).delete()

from django import template

from lobby.accounts.models import Player
from lobby.members import club_chat, directory, following, head_to_head, invitations
from lobby.members.models import TableInvitation
from lobby.tables import lists

register = template.Library()

PEOPLE_TO_TICK = 100

register.filter("is_listed", directory.is_listed)
register.simple_tag(head_to_head.records, name="records_against")


@register.simple_tag(takes_context=True)
def club_room(context: template.RequestContext) -> object:
    """The page's head and its body share one look at the settings."""
    kept = vars(context.request)
    if "club_room" not in kept:
        kept["club_room"] = club_chat.find()
    return kept["club_room"]


@register.filter
def follows(follower: Player, other: Player) -> bool:
    return following.followed_by(follower).filter(pk=other.pk).exists()


@register.simple_tag
def people_to_tick(host: Player) -> list[tuple[Player, bool]]:
    """Those whom the host follows, each with whether they are here. Those who are come first."""
    followed = list(following.followed_by(host).filter(is_active=True))
    here = set(directory.here_now(host).values_list("pk", flat=True)) if followed else set()
    followed.sort(key=lambda it: it.pk not in here)
    return [(it, it.pk in here) for it in followed[:PEOPLE_TO_TICK]]


@register.simple_tag
def invitations_to(player: Player) -> list[tuple[TableInvitation, lists.Row]]:
    if not TableInvitation.objects.filter(invitee=player).exists():
        return []
    pending = list(invitations.pending_for(player))
    tables = {row.match.pk: row for row in lists.newest_first([it.match_id for it in pending])}
    return [(it, tables[it.match_id]) for it in pending if it.match_id in tables]


@register.simple_tag
def invitations_at(match_id: str) -> list[TableInvitation]:
    sent = invitations.standing().filter(match=match_id)
    return list(sent.select_related("invitee").order_by("pk"))


@register.simple_tag
def own_invitation(player: Player, match_id: str) -> TableInvitation | None:
    return invitations.pending_for(player).filter(match=match_id).first()

from django import template

from lobby.accounts.models import Player
from lobby.notifications import notices, timing
from lobby.notifications.models import Kind

register = template.Library()

_ICONS = {
    Kind.YOUR_TURN: "play",
    Kind.TIME_IS_SHORT: "hourglass",
    Kind.OFFER: "handshake",
    Kind.REQUEST: "hand",
    Kind.MOVED_FOR_YOU: "bot",
    Kind.MATCH_BEGAN: "dices",
    Kind.MATCH_ENDED: "flag",
    Kind.INVITATION: "mail-open",
    Kind.MENTION: "at-sign",
    Kind.CHAT: "message-circle",
    Kind.TOURNAMENT: "medal",
    Kind.ANNOUNCEMENT: "megaphone",
    Kind.STAFF: "shield",
    Kind.REPORT: "flag",
}


@register.simple_tag
def count_unread(player: Player) -> int:
    return notices.of(player).filter(is_read=False).count()


@register.simple_tag
def note_visit(player: Player) -> str:
    """In the head of whole pages, since a partial is fetched even when nobody is looking."""
    timing.note_visit(player)
    return ""


@register.filter
def kind_icon(kind: str) -> str:
    return _ICONS[Kind(kind)]

from django import template

from lobby.chat import rooms, unread
from lobby.chat.lines import chat_in, chat_of
from lobby.chat.models import Line

register = template.Library()

register.simple_tag(chat_of)
register.simple_tag(chat_in)

_LOBBY_LISTS = ("own_turns", "own_others", "own_past")


@register.simple_tag(takes_context=True)
def count_unread_lines(context: template.RequestContext, match_id: str) -> int:
    """The first row counts for all, so that a lobby of any length takes one query."""
    kept = vars(context.request)
    if "unread_lines" not in kept:
        shown = [row.match.pk for name in _LOBBY_LISTS for row in context.get(name) or ()]
        kept["unread_lines"] = unread.counts(context["player"], shown) if shown else {}
    return int(kept["unread_lines"].get(match_id, 0))


@register.simple_tag(takes_context=True)
def room_of(context: template.RequestContext, line: Line) -> rooms.ChatRoom | None:
    """Each room is looked up once for a page."""
    found: dict[str, rooms.ChatRoom | None] = vars(context.request).setdefault("chat_rooms", {})
    if line.room not in found:
        found[line.room] = rooms.find(line.room)
    return found[line.room]

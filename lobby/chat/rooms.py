"""Chat rooms that are not a match's. The app that owns one adds its finder to `finders`."""

from collections.abc import Callable
from dataclasses import dataclass

from games.core.i18n import Text, lazy
from lobby.accounts.models import Player
from lobby.chat.models import Line, ReadMark
from lobby.refusals import NotFound

NO_SUCH_ROOM = lazy("There is no such chat room.")


@dataclass(frozen=True, kw_only=True)
class ChatRoom:
    key: str
    """A slug: its kind alone, or its kind, a hyphen and an id."""
    title: Text
    url: str
    """Of the page that shows it."""
    group: str
    """The sockets of the pages that show it, which are sent the hint `chat`."""
    admits: Callable[[Player | None], bool]
    """Who may read it. Any of them but a visitor may write."""


finders: dict[str, Callable[[str], ChatRoom | None]] = {}
"""By kind. Each takes the id."""


def find(key: str) -> ChatRoom | None:
    kind, _, room_id = key.partition("-")
    room = finders[kind](room_id) if kind in finders else None
    return room if room and room.key == key else None


def open_to(reader: Player | None, key: str) -> ChatRoom:
    room = find(key)
    if room is None or not room.admits(reader):
        raise NotFound(NO_SUCH_ROOM)
    return room


def forget(key: str) -> None:
    """For an owner who deletes what the room belongs to."""
    Line.objects.in_room(key).delete()
    ReadMark.objects.filter(room=key).delete()

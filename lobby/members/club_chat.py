"""The chat room of the whole club, on the lobby page."""

from django.urls import reverse

from games.core.i18n import lazy
from lobby.access.admission import site_settings
from lobby.accounts.models import Player
from lobby.chat.rooms import ChatRoom
from lobby.live import broadcast

KEY = "club"


def find(room_id: str = "") -> ChatRoom | None:
    if not site_settings().has_club_chat:
        return None
    url = reverse("home") + "#chat-room"
    return ChatRoom(
        key=KEY, title=lazy("Club chat"), url=url, group=broadcast.LOBBY, admits=_is_member
    )


def _is_member(reader: Player | None) -> bool:
    """A guest costs nothing to make, and so could be neither muted nor banned for long."""
    return reader is not None and not reader.is_guest

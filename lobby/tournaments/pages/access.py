"""What other apps ask about a tournament's page: its chat room, and whether a guest may see it."""

from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse

from lobby.access import admission
from lobby.accounts.sessions import player_of
from lobby.chat import rooms
from lobby.tournaments import writing
from lobby.tournaments.models import Tournament

KIND = "tournament"


def chat_room(tournament: Tournament) -> rooms.ChatRoom:
    """Like its page, it is open to whoever has the link."""
    return rooms.ChatRoom(
        key=f"{KIND}-{tournament.pk}",
        title=tournament.name,
        url=tournament.get_absolute_url(),
        group=writing.group(tournament.pk),
        admits=lambda reader: True,
    )


def _find_room(tournament_id: str) -> rooms.ChatRoom | None:
    tournament = Tournament.objects.filter(pk=tournament_id).first()
    return chat_room(tournament) if tournament else None


rooms.finders[KIND] = _find_room


@receiver(admission.guest_at_door)
def admit_by_code(request: HttpRequest, **_: Any) -> bool:
    """To the page and its chat, for one who has followed its code or has joined."""
    asked = request.resolver_match.kwargs if request.resolver_match else {}
    kind, _dash, room_id = asked.get("key", "").partition("-")
    tournament_id = asked.get("tournament_id") or (room_id if kind == KIND else "")
    if not tournament_id:
        return False
    if admission.came_by_code(request, reverse("tournament", args=[tournament_id])):
        return True
    guest = player_of(request)
    return guest is not None and guest.entries.filter(tournament=tournament_id).exists()

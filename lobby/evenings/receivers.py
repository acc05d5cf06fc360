from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse

from lobby.access import admission
from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player, player_banned
from lobby.accounts.sessions import player_of
from lobby.codes.recovery import seat_recovered
from lobby.evenings import rooms
from lobby.evenings.models import Room
from lobby.matches.change import Change
from lobby.matches.models import Match, Seat
from lobby.matches.signals import seat_changed_hands


@receiver(guest_signed_in)
def stay_checked_in(guest: Player, player: Player, **_: Any) -> None:
    rooms.hand_over(guest.attendances.all(), player)


@receiver(seat_recovered)
def follow_to_the_new_phone(former: Player, player: Player, match: Match, **_: Any) -> None:
    rooms.hand_over(former.attendances.filter(room=match.evening), player)


@receiver(seat_changed_hands)
def check_in_the_newcomer(change: Change, seat: Seat, former: Player, **_: Any) -> None:
    """In place of one who has gone home, and must not be given another table."""
    if seat.player:
        rooms.hand_over(former.attendances.filter(room=change.match.evening), seat.player)


@receiver(player_banned)
def close_their_rooms(player: Player, **_: Any) -> None:
    for room_id in player.rooms.filter(is_open=True).values_list("pk", flat=True):
        rooms.CLOSE_ROOM.schedule(room_id)


@receiver(admission.guest_at_door)
def admit_to_a_room(request: HttpRequest, **_: Any) -> bool:
    """By its code while it is open, and for as long as they are checked in."""
    room_id = request.resolver_match.kwargs.get("room_id") if request.resolver_match else None
    if room_id is None:
        return False
    if (guest := player_of(request)) and guest.attendances.filter(room=room_id).exists():
        return True
    by_code = admission.came_by_code(request, reverse("room", args=[room_id]))
    return by_code and Room.objects.filter(pk=room_id, is_open=True).exists()

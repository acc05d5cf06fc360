from typing import Any

from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from lobby.access.admission import guest_at_door
from lobby.accounts.guests import belongs_at
from lobby.accounts.sessions import player_of
from lobby.codes.admitting import has_a_member
from lobby.codes.models import code_for
from lobby.matches.models import Match

# What a table's page links to or fetches outside its own address. None shows another player.
BESIDE_A_TABLE = {
    "rules",
    "change_name",
    "turn_badge",
    "next_turn",
    "calling_tables",
    "notice_here",
}


@receiver(pre_save, sender=Match)
def give_the_table_a_code(instance: Match, raw: bool, **_: Any) -> None:
    if not raw and not instance.code:
        instance.code = code_for(instance.get_absolute_url())


@receiver(guest_at_door)
def admit_guests_to_their_tables(request: HttpRequest, **_: Any) -> bool:
    guest, route = player_of(request), request.resolver_match
    if route and route.view_name == "take_over_seat":  # Its link does what a code does.
        return has_a_member(route.kwargs["match_id"])
    if guest is None or route is None:
        return False
    if request.path_info.startswith("/matches/"):
        return belongs_at(guest, route.kwargs.get("match_id", ""))
    is_wanted = route.view_name in BESIDE_A_TABLE or getattr(route.func, "serves_a_table", False)
    return is_wanted and (guest.seats.exists() or guest.kept_tables.exists())

"""A room, as those who come to it see it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from lobby.accounts.guests import player_or_new_guest
from lobby.accounts.sessions import player_of
from lobby.evenings import rooms
from lobby.evenings.models import Room
from lobby.evenings.overview import Overview, Table
from lobby.pages import is_partial


@require_safe
def room(request: HttpRequest, room_id: str) -> HttpResponse:
    """The page asks again every few seconds, so that a move has nobody more to tell."""
    found, player = rooms.find(room_id), player_of(request)
    overview = Overview(found)
    own_table = overview.table_of(player)
    context: dict[str, Any] = {
        "room": found,
        "overview": overview,
        "own_table": own_table,
        "is_organiser": player == found.organiser,
        "is_present": any(it.player == player for it in overview.present),
    }
    context["standing"] = _standing(found, is_present=context["is_present"])
    if not is_partial(request):
        return render(request, "evenings/room.html", context)
    if own_table and _is_new(request, own_table):
        return HttpResponseClientRedirect(own_table.match.get_absolute_url())
    if request.GET.get("shown") != context["standing"]:
        return HttpResponseClientRefresh()
    return render(request, "evenings/room_overview.html", context)


@require_safe
def screen(request: HttpRequest, room_id: str) -> HttpResponse:
    found = rooms.find(room_id)
    template = "screen_overview" if is_partial(request) else "screen"
    context = {"room": found, "overview": Overview(found)}
    return render(request, f"evenings/{template}.html", context)


@require_safe
def follow(request: HttpRequest, room_id: str) -> HttpResponse:
    """Takes a player from the end of one game to the table that they have just been given."""
    table = Overview(rooms.find(room_id)).table_of(player_of(request))
    if table and not table.match.rematch_of and _is_new(request, table):
        return HttpResponseClientRedirect(table.match.get_absolute_url())
    return HttpResponse(status=204)


@require_POST
def check_in(request: HttpRequest, room_id: str) -> HttpResponse:
    rooms.require_open(rooms.find(room_id))  # Before a guest is made for nothing.
    rooms.check_in(room_id, player_or_new_guest(request))
    return redirect("room", room_id)


@require_POST
def check_out(request: HttpRequest, room_id: str) -> HttpResponse:
    found = rooms.find(room_id)
    if player := player_of(request):
        rooms.check_out(found, player.pk)
    return redirect(found)


def _is_new(request: HttpRequest, table: Table) -> bool:
    """One who came back from their table to look at the room is not sent there again."""
    return request.GET.get("table") != table.match.pk


def _standing(found: Room, *, is_present: bool) -> str:
    """All that the fixed part of the page depends on."""
    if not found.is_open:
        return "closed"
    return "in" if is_present else "out"

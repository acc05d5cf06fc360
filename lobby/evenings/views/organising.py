"""What a room's organiser does."""

from contextlib import suppress

from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from lobby.accounts.sessions import member_of, player_of
from lobby.boards.registry import presenter_of, presenters
from lobby.evenings import layout, rooms
from lobby.evenings.forms import USUAL_TABLES, RoomTablesForm
from lobby.evenings.models import Room
from lobby.evenings.overview import Overview
from lobby.pages import posted_number
from lobby.refusals import Conflict, Invalid
from lobby.typed import one_line


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def game_night(request: HttpRequest) -> HttpResponse:
    player = member_of(request)
    if request.method == "POST":
        return redirect(rooms.open_room(player, request.POST.get("name", "")))
    own = Room.objects.filter(Q(organiser=player) | Q(pk__in=player.attendances.values("room")))
    context = {
        "rooms": own.order_by("-is_open", "-opened_at")[:10],
        "most_people": rooms.MAX_PRESENT,
        "most_tables": layout.MAX_TABLES,
    }
    return render(request, "evenings/game_night.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def set_tables(request: HttpRequest, room_id: str) -> HttpResponse:
    room = rooms.organised_by(player_of(request), room_id)
    rooms.require_open(room)
    presenter = presenter_of(
        request.GET.get("game") or (room.last_plan or {}).get("game") or next(iter(presenters()))
    )
    posted = request.POST if request.method == "POST" else None
    form = RoomTablesForm(presenter, room.organiser, posted)
    form.initial.update(request.GET.dict())
    if form.is_valid():
        plan = form.plan(against_bots=False)
        try:
            if "empty" in request.POST:
                tables = form.cleaned_data["tables"] or USUAL_TABLES
                layout.lay_out(_as_shown(request, room), plan, tables)
            else:
                layout.seat_everyone(_as_shown(request, room), plan)
        except layout.AlreadySet:
            return redirect(room)
        except (Conflict, Invalid) as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(room)
    context = {
        "room": room,
        "unseated": len(Overview(room).unseated),
        "presenters": presenters().values(),
        "presenter": presenter,
        "form": form,
    }
    return render(request, "evenings/set_tables.html", context)


@require_POST
def mix(request: HttpRequest, room_id: str) -> HttpResponse:
    room = rooms.organised_by(player_of(request), room_id)
    with suppress(layout.AlreadySet):
        layout.mix_anew(_as_shown(request, room))
    return redirect(room)


@require_POST
def start_tables(request: HttpRequest, room_id: str) -> HttpResponse:
    layout.start_ready_tables(rooms.organised_by(player_of(request), room_id))
    return redirect("room", room_id)


@require_POST
def close_table(request: HttpRequest, room_id: str) -> HttpResponse:
    room = rooms.organised_by(player_of(request), room_id)
    rooms.close_table(room.pk, one_line(request.POST.get("match", "")))
    return redirect(room)


@require_POST
def drop(request: HttpRequest, room_id: str) -> HttpResponse:
    room = rooms.organised_by(player_of(request), room_id)
    rooms.check_out(room, posted_number(request, "player"))
    return redirect(room)


@require_POST
def close(request: HttpRequest, room_id: str) -> HttpResponse:
    rooms.close_room(rooms.organised_by(player_of(request), room_id).pk)
    return redirect("room", room_id)


def _as_shown(request: HttpRequest, room: Room) -> Room:
    room.seatings = posted_number(request, "seatings")
    return room

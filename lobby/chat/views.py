from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from lobby.accounts.models import Player
from lobby.accounts.sessions import player_of
from lobby.chat import rooms, unread
from lobby.chat.lines import chat_in, chat_of, say, say_in
from lobby.chat.rooms import ChatRoom
from lobby.matches import states
from lobby.pages import done, is_partial
from lobby.refusals import Refusal
from lobby.typed import whole_number

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@page_with_form
def chat(request: HttpRequest, match_id: str) -> HttpResponse:
    """The history as a page of its own, the lines alone for a script, and where lines are sent."""
    show = partial(_show_table, request, match_id)
    if request.method != "POST":
        return show()
    refused = _send(request, partial(say, match_id), show)
    return refused or done(request, "table" if "at_table" in request.POST else "chat", match_id)


@page_with_form
def room_chat(request: HttpRequest, key: str) -> HttpResponse:
    room = rooms.open_to(player_of(request), key)
    show = partial(_show_room, request, room)
    if request.method != "POST":
        return show()
    return _send(request, partial(say_in, room), show) or done(request, "room_chat", key)


@require_POST
def read(request: HttpRequest, match_id: str) -> HttpResponse:
    """A table's page says which line it has shown, since its chat may be folded away."""
    player, line = player_of(request), whole_number(request.POST.get("line", ""))
    if player and line:
        unread.mark_read(player, match_id, line)
    return HttpResponse(status=204)


@require_POST
def room_read(request: HttpRequest, key: str) -> HttpResponse:
    player, line = player_of(request), whole_number(request.POST.get("line", ""))
    room = rooms.open_to(player, key)
    if player and line:
        unread.mark_room_read(player, room.key, line)
    return HttpResponse(status=204)


def _send(
    request: HttpRequest,
    add_line: Callable[[Player | None, str], object],
    show: Callable[..., HttpResponse],
) -> HttpResponse | None:
    """With no script, only a page that shows a refused line again keeps it from being lost."""
    text = request.POST.get("text", "")
    try:
        add_line(player_of(request), text)
    except Refusal as refusal:
        if is_partial(request):
            raise
        return show(status=refusal.status, draft=text, refusal=refusal)
    return None


def _show_table(request: HttpRequest, match_id: str, **extra: Any) -> HttpResponse:
    match_state, player = states.load(match_id), player_of(request)
    shown = chat_of(match_state, player, _before(request))
    if player and shown.lines and not is_partial(request):
        unread.mark_read(player, match_id, shown.lines[-1].line.pk)
    return _render(request, chat=shown, match_state=match_state, **extra)


def _show_room(request: HttpRequest, room: ChatRoom, **extra: Any) -> HttpResponse:
    player = player_of(request)
    shown = chat_in(room, player, _before(request), is_brief="brief" in request.GET)
    if player and shown.lines and not is_partial(request):
        unread.mark_room_read(player, room.key, shown.lines[-1].line.pk)
    return _render(request, chat=shown, room=room, **extra)


def _before(request: HttpRequest) -> int | None:
    return whole_number(request.GET.get("before", ""))


def _render(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    template = "chat/lines.html" if is_partial(request) else "chat/history.html"
    return render(request, template, context | {"before": _before(request)}, status=status)

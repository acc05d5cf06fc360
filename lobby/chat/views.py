from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from lobby.accounts.sessions import player_of
from lobby.chat import unread
from lobby.chat.lines import chat_of, say
from lobby.matches import states
from lobby.pages import done, is_partial
from lobby.refusals import Refusal
from lobby.typed import whole_number


@require_http_methods(["GET", "HEAD", "POST"])
def chat(request: HttpRequest, match_id: str) -> HttpResponse:
    """The history as a page of its own, the lines alone for a script, and where lines are sent."""
    if request.method != "POST":
        return _show(request, match_id)
    text = request.POST.get("text", "")
    try:
        say(match_id, player_of(request), text)
    except Refusal as refusal:
        if is_partial(request):
            raise
        # With no script, only a page that shows the line again keeps it from being lost.
        return _show(request, match_id, refusal.status, draft=text, refusal=refusal)
    return done(request, "table" if "at_table" in request.POST else "chat", match_id)


@require_POST
def read(request: HttpRequest, match_id: str) -> HttpResponse:
    """A table's page says which line it has shown, since its chat may be folded away."""
    player, line = player_of(request), whole_number(request.POST.get("line", ""))
    if player and line:
        unread.mark_read(player, match_id, line)
    return HttpResponse(status=204)


def _show(request: HttpRequest, match_id: str, status: int = 200, **extra: Any) -> HttpResponse:
    match_state, before = states.load(match_id), whole_number(request.GET.get("before", ""))
    player = player_of(request)
    shown = chat_of(match_state, player, before)
    if player and shown.lines and not is_partial(request):
        unread.mark_read(player, match_id, shown.lines[-1].line.pk)
    context = {"chat": shown, "before": before, **extra}
    template = "chat/lines.html" if is_partial(request) else "chat/history.html"
    return render(request, template, context | {"match_state": match_state}, status=status)

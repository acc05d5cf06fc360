"""The lobby."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from lobby.accounts.sessions import player_of
from lobby.boards.registry import presenters
from lobby.matches.deal import Ticket
from lobby.matches.models import Pace
from lobby.pages import is_partial
from lobby.tables import lists


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    game, pace = request.GET.get("game", ""), request.GET.get("pace", "")
    game, pace = game if game in presenters() else "", pace if pace in Pace.values else ""
    own = lists.own_matches(player) if player else []
    context: dict[str, Any] = {
        "own_turns": [row for row in own if row.is_own_turn],
        "own_others": [row for row in own if not row.is_own_turn],
        "own_past": lists.past_matches(player) if player else [],
        "open_tables": lists.open_tables(player, game, pace),
        "to_watch": lists.to_watch(player, game, pace),
        "game": game,
        "pace": pace,
    }
    if is_partial(request):
        return render(request, "tables/lobby/update.html", context)
    context["offers"] = [(presenter, Ticket.new()) for presenter in presenters().values()]
    return render(request, "tables/lobby/home.html", context)


@require_safe
def turn_badge(request: HttpRequest) -> HttpResponse:
    turns = lists.count_turns(player_of(request), besides=_besides(request))
    return render(request, "tables/turn_badge.html", {"turns": turns, "besides": _besides(request)})


@require_safe
def next_turn(request: HttpRequest) -> HttpResponse:
    """Go to the most pressing match that waits for the player."""
    player = player_of(request)
    seat = lists.turns_of(player).exclude(match_id=_besides(request)).first() if player else None
    return redirect("table", seat.match_id) if seat else redirect("home")


def _besides(request: HttpRequest) -> str:
    match_id = request.GET.get("besides", "")
    return match_id if match_id.isalnum() else ""

"""The lobby."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from lobby.accounts.models import Player
from lobby.accounts.sessions import player_of
from lobby.boards import regions
from lobby.boards.registry import presenters
from lobby.matches.deal import Ticket
from lobby.pages import is_partial
from lobby.tables import lists, updates
from lobby.tables.lobby_page import Viewer, public_lists


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """A script asks only for the player's own lists. The socket brings the public ones."""
    player = player_of(request)
    if is_partial(request):
        if request.GET.get("release") != updates.release():
            return HttpResponseClientRefresh()  # The site was upgraded under the page.
        return render(request, "tables/lobby/update.html", _own_lists(player))
    viewer = Viewer.of(player, request.GET.get("game", ""), request.GET.get("pace", ""))
    drawn = regions.render(regions.by_id(public_lists([viewer])[viewer]))
    context = {
        **_own_lists(player),
        "open_tables": SafeString(drawn["open-tables"]),
        "to_watch": SafeString(drawn["to-watch"]),
        "game": viewer.game,
        "pace": viewer.pace,
        "release": updates.release(),
        "offers": [(presenter, Ticket.new()) for presenter in presenters().values()],
    }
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


def _own_lists(player: Player | None) -> dict[str, list[lists.Row]]:
    own = lists.own_matches(player) if player else []
    return {
        "own_turns": [row for row in own if row.is_own_turn],
        "own_others": [row for row in own if not row.is_own_turn],
        "own_past": lists.past_matches(player) if player else [],
    }


def _besides(request: HttpRequest) -> str:
    match_id = request.GET.get("besides", "")
    return match_id if match_id.isalnum() else ""

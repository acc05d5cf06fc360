"""What players do at a table besides moving. Each is a form post."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.core.i18n import _
from lobby.accounts.guests import player_or_new_guest
from lobby.accounts.sessions import player_of
from lobby.boards.registry import presenter_of
from lobby.matches import deadlines, ready_check, seating, states
from lobby.matches.deal import Ticket
from lobby.matches.rematch import ask_for_rematch, decline_rematch
from lobby.pages import done, posted_number
from lobby.refusals import Forbidden
from lobby.tables.forms import chosen_setup


@require_POST
def join(request: HttpRequest, match_id: str) -> HttpResponse:
    presenter = presenter_of(states.load(match_id).game)
    player = player_or_new_guest(request)
    setup = chosen_setup(presenter, player, request.POST.get("setup", ""))
    seating.join(match_id, player, request.POST.get("word", ""), setup)
    return redirect("table", match_id)


@require_POST
def choose_setup(request: HttpRequest, match_id: str) -> HttpResponse:
    presenter, player = presenter_of(states.load(match_id).game), player_of(request)
    setup = chosen_setup(presenter, player, request.POST.get("setup", ""))
    seating.change_setup(match_id, player, setup)
    return done(request, "table", match_id)


@require_POST
def leave(request: HttpRequest, match_id: str) -> HttpResponse:
    seating.leave(match_id, player_of(request))
    return redirect("home")


@require_POST
def add_bot(request: HttpRequest, match_id: str) -> HttpResponse:
    seating.add_bot(match_id, player_of(request), request.POST.get("level", "casual"))
    return done(request, "table", match_id)


@require_POST
def remove(request: HttpRequest, match_id: str) -> HttpResponse:
    seating.remove(match_id, player_of(request), posted_number(request, "seat"))
    return done(request, "table", match_id)


@require_POST
def start(request: HttpRequest, match_id: str) -> HttpResponse:
    seating.start_early(match_id, player_of(request))
    return done(request, "table", match_id)


@require_POST
def ready(request: HttpRequest, match_id: str) -> HttpResponse:
    ready_check.answer(match_id, player_of(request), is_here="gone" not in request.POST)
    return done(request, "table", match_id)


@require_POST
def take_back(request: HttpRequest, match_id: str) -> HttpResponse:
    deadlines.take_back_seat(match_id, player_of(request))
    return done(request, "table", match_id)


@require_POST
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    player = player_of(request)
    if player is None:
        raise Forbidden(_("Only those who played can ask for a rematch."))
    ticket = Ticket.from_form(request.POST.get("ticket", ""))
    return redirect(
        "table", ask_for_rematch(match_id, player, ticket, request.POST.get("word", ""))
    )


@require_POST
def no_rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    player = player_of(request)
    if player is None:
        raise Forbidden(_("Only those who played can decline a rematch."))
    decline_rematch(match_id, player)
    return redirect("home")

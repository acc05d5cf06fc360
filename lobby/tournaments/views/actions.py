"""What entrants and the organiser post."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.core.i18n import _
from lobby.accounts.guests import player_or_new_guest
from lobby.accounts.sessions import player_of
from lobby.boards.registry import presenter_of
from lobby.matches import installed
from lobby.moderation.audit import Decision
from lobby.pages import done, posted_number
from lobby.refusals import Malformed
from lobby.tables.forms import chosen_setup
from lobby.tournaments import entries, organising, rulings, writing
from lobby.tournaments.models import Action
from lobby.typed import one_line


@require_POST
def join(request: HttpRequest, tournament_id: str) -> HttpResponse:
    game = writing.find(tournament_id).game
    installed.require(game)
    setup = chosen_setup(presenter_of(game), player_of(request), request.POST.get("setup", ""))
    entries.join(tournament_id, player_or_new_guest(request), setup)
    return done(request, "tournament", tournament_id)


@require_POST
def withdraw(request: HttpRequest, tournament_id: str) -> HttpResponse:
    entries.withdraw(tournament_id, player_of(request))
    return done(request, "tournament", tournament_id)


@require_POST
def start(request: HttpRequest, tournament_id: str) -> HttpResponse:
    organising.start(tournament_id, player_of(request))
    return done(request, "tournament", tournament_id)


@require_POST
def ruling(request: HttpRequest, tournament_id: str) -> HttpResponse:
    actor = player_of(request)
    organising.check_may_run(actor, writing.find(tournament_id))
    assert actor
    decision = Decision(actor, one_line(request.POST.get("reason", "")))
    match request.POST.get("ruling"):
        case Action.PAUSE:
            rulings.pause(decision, tournament_id)
        case Action.RESUME:
            rulings.resume(decision, tournament_id)
        case Action.REMOVE:
            rulings.remove(decision, tournament_id, posted_number(request, "entrant"))
        case Action.END_ROUND:
            rulings.end_round(decision, tournament_id, posted_number(request, "round"))
        case Action.CANCEL:
            rulings.cancel(decision, tournament_id)
        case Action.RENAME:
            rulings.rename(decision, tournament_id, request.POST.get("name", ""))
        case _:
            raise Malformed(_("That did not work. Reload the page and try again."))
    return done(request, "tournament", tournament_id)

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from lobby.accounts.models import member_named
from lobby.accounts.sessions import member_of
from lobby.boards.registry import presenter_of, presenters
from lobby.matches.deal import Ticket
from lobby.matches.models import Pace, Seat
from lobby.matchmaking import challenges
from lobby.matchmaking.models import Challenge
from lobby.matchmaking.offers import Offer, offers_for, usual_plan
from lobby.refusals import NotFound, Refusal, TooFast
from lobby.tables.forms import chosen_setup
from lobby.tables.lists import Row

PACES = {Pace.LIVE: "Live", Pace.TURN: "By turn", Pace.UNTIMED: "Untimed"}


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new_challenge(request: HttpRequest) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            return redirect("table", _issue(request).pk)
        except TooFast:
            raise
        except Refusal as error:
            refusal = error
    given = request.POST or request.GET
    game, pace = given.get("game"), given.get("pace")
    context = {
        "refusal": refusal,
        "name": given.get("name", ""),
        "game": game if game in presenters() else next(iter(presenters())),
        "pace": pace if pace in PACES else Pace.LIVE,
        "paces": PACES,
        "is_friendly": bool(given.get("friendly")),
        "offers": [
            (it, *(given.get(f"{field}_{it.presenter.game.name}") for field in ("preset", "setup")))
            for it in offers_for(member_of(request))
        ],
        "ticket": Ticket.new(),
    }
    status = refusal.status if refusal else 200
    return render(request, "matchmaking/new_challenge.html", context, status=status)


def _issue(request: HttpRequest) -> Challenge:
    player, posted = member_of(request), request.POST
    presenter = presenter_of(posted.get("game", ""))
    game = presenter.game
    plan = usual_plan(
        game,
        posted.get(f"preset_{game.name}", ""),
        pace=posted.get("pace"),
        rated=False if posted.get("friendly") else None,
    )
    return challenges.issue(
        player,
        member_named(posted.get("name", "")),
        plan,
        ticket=Ticket.from_form(posted.get("ticket", "")),
        word=posted.get("word", ""),
        setup=chosen_setup(presenter, player, posted.get(f"setup_{game.name}", "")),
    )


@require_safe
@login_required
def challenge(request: HttpRequest, match_id: str) -> HttpResponse:
    """Where the notice leads."""
    player = member_of(request)
    if Seat.objects.filter(match_id=match_id, player=player).exists():
        return redirect("table", match_id)
    found = challenges.pending_for(player).filter(pk=match_id).first()
    if found is None:
        raise NotFound(challenges.IS_GONE)
    offer = Offer(presenter_of(found.match.game), player)
    context = {
        "challenge": found,
        "row": Row(found.match, list(found.match.seats.select_related("player")), None),
        "presenter": offer.presenter,
        "setups": offer.setups,
    }
    return render(request, "matchmaking/challenge.html", context)


@require_POST
@login_required
def decline(request: HttpRequest, match_id: str) -> HttpResponse:
    challenges.decline(match_id, member_of(request))
    messages.info(request, "You declined the challenge.")
    return redirect("home")


@require_safe
def answer(request: HttpRequest, match_id: str) -> HttpResponse:
    """Takes a challenger who is waiting at the table back to the lobby, if the answer is no."""
    own = Challenge.objects.filter(pk=match_id, challenger=member_of(request))
    if declined := own.filter(is_declined=True).first():
        messages.info(request, challenges.news_of_declining(declined))
        return HttpResponseClientRedirect(reverse("home"))
    return HttpResponse(status=204)

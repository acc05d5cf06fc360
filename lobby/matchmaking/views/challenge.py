from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.core.i18n import _
from lobby.accounts.models import member_named
from lobby.accounts.sessions import member_of
from lobby.boards.registry import presenter_of, presenters
from lobby.matches.deal import Ticket
from lobby.matches.models import Seat
from lobby.matchmaking import challenges
from lobby.matchmaking.forms import ChallengeForm
from lobby.matchmaking.models import Challenge
from lobby.matchmaking.offers import Offer
from lobby.refusals import Conflict, NotFound, Refusal, TooFast
from lobby.tables import lists


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new_challenge(request: HttpRequest) -> HttpResponse:
    player, given = member_of(request), request.POST or request.GET
    presenter = presenters().get(given.get("game", "")) or next(iter(presenters().values()))
    form, refusal = ChallengeForm(presenter, player, None), None
    if request.method == "POST":
        try:
            game = presenter_of(given.get("game", "")).game
            if given.get("whole", game.name) != game.name:  # No script brought this game's fields.
                raise Conflict(
                    _("Here are the choices for {game}. Check them, then send.", game=game.title)
                )
            form = ChallengeForm(presenter, player, given)
            if form.is_valid():
                return redirect("table", _issue(request, form).pk)
        except TooFast:
            raise
        except Refusal as error:
            refusal = error
    context = {
        "refusal": refusal,
        "name": given.get("name", ""),
        "presenters": presenters().values(),
        "presenter": presenter,
        "form": form,
        "ticket": Ticket.new(),
    }
    status = refusal.status if refusal else 200
    return render(request, "matchmaking/new_challenge.html", context, status=status)


def _issue(request: HttpRequest, form: ChallengeForm) -> Challenge:
    return challenges.issue(
        member_of(request),
        member_named(request.POST.get("name", "")),
        form.plan(against_bots=False),
        ticket=Ticket.from_form(request.POST.get("ticket", "")),
        word=request.POST.get("word", ""),
        setup=form.setup(),
    )


@require_safe
@login_required
def challenge(request: HttpRequest, match_id: str) -> HttpResponse:
    """Where the notice leads."""
    player = member_of(request)
    if Seat.objects.filter(match_id=match_id, player=player).exists():
        return redirect("table", match_id)
    found = challenges.pending_for(player).filter(pk=match_id).first()
    row = next(iter(lists.newest_first([match_id])), None) if found else None
    if found is None or row is None:
        raise NotFound(challenges.IS_GONE)
    offer = Offer(presenter_of(found.match.game), player)
    context = {
        "challenge": found,
        "row": row,
        "presenter": offer.presenter,
        "setups": offer.setups,
    }
    return render(request, "matchmaking/challenge.html", context)


@require_POST
@login_required
def decline(request: HttpRequest, match_id: str) -> HttpResponse:
    challenges.decline(match_id, member_of(request))
    messages.info(request, _("You declined the challenge."))
    return redirect("home")


@require_safe
def answer(request: HttpRequest, match_id: str) -> HttpResponse:
    """Takes a challenger who is waiting at the table back to the lobby, if the answer is no."""
    own = Challenge.objects.filter(pk=match_id, challenger=member_of(request))
    if declined := own.filter(is_declined=True).first():
        messages.info(request, str(challenges.news_of_declining(declined)))
        return HttpResponseClientRedirect(reverse("home"))
    return HttpResponse(status=204)

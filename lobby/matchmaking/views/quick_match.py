from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.core.i18n import _
from lobby.accounts.sessions import member_of
from lobby.boards.registry import presenter_of
from lobby.matches.deal import Ticket
from lobby.matchmaking import pairing, seeking
from lobby.matchmaking.offers import quick_plan
from lobby.pages import is_partial, posted_number
from lobby.refusals import NotFound
from lobby.tables.forms import chosen_setup
from lobby.tables.terms import Terms


@require_POST
@login_required
def quick_match(request: HttpRequest) -> HttpResponse:
    player, posted = member_of(request), request.POST
    presenter = presenter_of(posted.get("game", ""))
    return redirect(
        seeking.ask(
            player,
            presenter.game.name,
            posted.get("pace", ""),
            posted_number(request, "players") if "players" in posted else None,
            ticket=Ticket.from_form(posted.get("ticket", "")),
            word=posted.get("word", ""),
            setup=chosen_setup(presenter, player, posted.get("setup", "")),
        )
    )


@require_safe
def seek(request: HttpRequest, seek_id: int) -> HttpResponse:
    """The waiting page. Fetching it again is how the player shows that they are still there."""
    go = HttpResponseClientRedirect if is_partial(request) else redirect
    if not request.user.is_authenticated:
        return go(reverse("home"))
    try:
        seek = seeking.keep_alive(seek_id, member_of(request))
    except NotFound as refusal:
        messages.info(request, str(refusal))
        return go(reverse("home"))
    if seek.match_id:
        return go(seek.get_absolute_url())
    presenter = presenter_of(seek.game)
    context = {
        "seek": seek,
        "presenter": presenter,
        "terms": Terms.of_plan(quick_plan(presenter.game, seek.size, seek.pace)),
        "missing": seek.size - 1 - len(pairing.opponents_for(seek)),
        "offers_a_bot": seeking.is_offered_a_bot(seek),
        "ticket": Ticket.new(),
    }
    template = "matchmaking/seek_status.html" if is_partial(request) else "matchmaking/seek.html"
    return render(request, template, context)


@require_POST
@login_required
def step_away(request: HttpRequest, seek_id: int) -> HttpResponse:
    seeking.step_away(seek_id, member_of(request))
    return HttpResponse(status=204)


@require_POST
@login_required
def cancel(request: HttpRequest, seek_id: int) -> HttpResponse:
    if match_id := seeking.cancel(seek_id, member_of(request)):
        messages.info(request, _("Your match was found just before you cancelled."))
        return redirect("table", match_id)
    return redirect("home")


@require_POST
@login_required
def play_bots(request: HttpRequest, seek_id: int) -> HttpResponse:
    ticket, word = Ticket.from_form(request.POST.get("ticket", "")), request.POST.get("word", "")
    return redirect(seeking.settle_for_bots(seek_id, member_of(request), ticket, word))


@require_safe
def open_requests(request: HttpRequest) -> HttpResponse:
    """The lobby's lists of the player's own challenges and searches."""
    return render(request, "matchmaking/open_requests.html", {"user": member_of(request)})

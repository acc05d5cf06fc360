"""The deck builder. Each edit is saved as it is made."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.i18n import _
from games.gwent.catalogue import card_set
from lobby.accounts.sessions import player_of
from lobby.boards.gwent.decks import saved_decks
from lobby.boards.gwent.decks.edits import EDITS, with_edits
from lobby.boards.gwent.decks.forms import CardSearch
from lobby.boards.gwent.decks.summary import DeckSummary
from lobby.boards.gwent.faces import face_of
from lobby.matches.deal import Ticket
from lobby.pages import is_partial
from lobby.refusals import Malformed


@require_safe
@never_cache
def builder(request: HttpRequest, deck_id: int) -> HttpResponse:
    summary, cards = DeckSummary(saved_decks.find(player_of(request), deck_id)), card_set()
    if summary.leader is None or "leaders" in request.GET:
        leaders = [face_of(leader.id) for leader in cards.leaders]
        return render(
            request, "games/gwent/decks/leaders.html", {"summary": summary, "leaders": leaders}
        )
    search = CardSearch(cards.pool(summary.faction), request.GET)
    context = {
        "summary": summary,
        "search": search,
        "found": summary.holdings(search.found()),
        "results": "games/gwent/decks/pool.html",
        "ticket": Ticket.new(),
    }
    page = "cards/search_update" if is_partial(request) else "decks/builder"
    return render(request, f"games/gwent/{page}.html", context)


@require_POST
def edit(request: HttpRequest, deck_id: int) -> HttpResponse:
    if queued := request.POST.getlist("queued"):
        saved_decks.edit(player_of(request), deck_id, lambda deck: with_edits(deck, queued))
        return HttpResponse(status=204)
    asked = next((name for name in EDITS if name in request.POST), None)
    if asked is None:
        raise Malformed(_("The form names no card. Reload the page and try again."))
    card_id = request.POST.get(asked, "")
    saved = saved_decks.edit(player_of(request), deck_id, lambda deck: EDITS[asked](deck, card_id))
    if asked == "leader":
        return redirect(saved)
    if not is_partial(request):
        return redirect(f"{saved.get_absolute_url()}?{request.GET.urlencode()}#card-{card_id}")
    summary = DeckSummary(saved, kept_lines=request.POST.getlist("line"))
    changed = summary.holdings([face_of(card_id)] if card_id in card_set().cards else [])
    context = {"summary": summary, "changed": changed, "ticket": Ticket.new()}
    return render(request, "games/gwent/decks/update.html", context)

"""The cards, open to anyone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games.core.i18n import _
from games.gwent.catalogue import card_set
from lobby.boards.gwent.decks.forms import CardSearch
from lobby.boards.gwent.faces import face_of
from lobby.pages import is_partial
from lobby.refusals import NotFound


@require_safe
@vary_on_headers("HX-Request")
def gallery(request: HttpRequest) -> HttpResponse:
    search = CardSearch(card_set().cards.values(), request.GET)
    context = {"search": search, "found": search.found(), "results": "games/gwent/cards/found.html"}
    page = "search_update" if is_partial(request) else "gallery"
    return render(request, f"games/gwent/cards/{page}.html", context)


@require_safe
@vary_on_headers("HX-Request")
def card(request: HttpRequest, card_id: str) -> HttpResponse:
    if card_id not in card_set().cards:
        raise NotFound(_("There is no such card."))
    page = "reading_update" if is_partial(request) else "card"
    return render(request, f"games/gwent/cards/{page}.html", {"face": face_of(card_id)})

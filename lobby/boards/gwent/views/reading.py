"""A card enlarged for the table, as it is in the set that the match is played on."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games.core.i18n import _
from games.gwent.catalogue import RULES_VERSION, card_set
from lobby.access.admission import serves_a_table
from lobby.boards.gwent.faces import face_of
from lobby.boards.jinja import render_partial
from lobby.pages import is_partial
from lobby.refusals import NotFound


@serves_a_table
@require_safe
@vary_on_headers("HX-Request")
def reading(request: HttpRequest, rules_version: int) -> HttpResponse:
    card = request.GET.get("card", "")
    if not 1 <= rules_version <= RULES_VERSION or card_set(rules_version).get(card) is None:
        raise NotFound(_("There is no such card."))
    face = face_of(card, rules_version)
    enlarged = render_partial("games/gwent/reading.jinja", face=face)
    if is_partial(request):
        return HttpResponse(enlarged)
    return render(request, "games/gwent/reading.html", {"face": face, "enlarged": enlarged})

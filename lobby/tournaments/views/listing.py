"""The list of tournaments."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.core.i18n import pgettext
from lobby.accounts.sessions import player_of
from lobby.tournaments.pages.lists import Lists

ROWS_A_PAGE = 10


@require_safe
def tournaments(request: HttpRequest) -> HttpResponse:
    lists = Lists(player_of(request))
    sections = []
    for key, heading, rows in (
        ("yours", pgettext("tournaments", "Yours"), lists.yours()),
        ("coming", pgettext("tournaments", "Coming"), lists.coming()),
        ("running", pgettext("tournaments", "Running"), lists.running()),
        ("past", pgettext("tournaments", "Past"), lists.past()),
    ):
        page = Paginator(rows, ROWS_A_PAGE).get_page(request.GET.get(key))
        if page.paginator.count:
            sections.append({"key": key, "heading": heading, "page": page})
    return render(request, "tournaments/list.html", {"sections": sections})

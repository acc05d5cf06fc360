from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from lobby.boards import regions
from lobby.boards.log_lines import log_html
from lobby.codes.screen import ScreenPage
from lobby.matches.log import RECENT_ENTRIES
from lobby.pages import is_partial
from lobby.tables import updates
from lobby.tables.views.table import installed_match, polled_update


@require_safe
def screen(request: HttpRequest, match_id: str) -> HttpResponse:
    match_state = installed_match(match_id)
    page = ScreenPage(match_state)
    if is_partial(request):
        return polled_update(request, page)
    # How many more are kept would tell whose moves were made in person.
    recent = match_state.recent[-RECENT_ENTRIES:]
    context = {
        "match_id": match_state.id,
        "code": match_state.code,
        "presenter": page.presenter,
        "regions": {key: SafeString(it) for key, it in regions.render(page.regions).items()},
        "log_html": SafeString(log_html(page.log_lines(recent))),
        "scenery": page.scenery(),
        "release": updates.release(),
    }
    return render(request, "codes/screen.html", context)

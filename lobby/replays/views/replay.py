"""The replay page, and each step of it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.core.i18n import _
from lobby.boards import drawing
from lobby.boards.jinja import render_partial
from lobby.boards.registry import presenter_of
from lobby.pages import is_partial
from lobby.refusals import Malformed
from lobby.replays import allowances, reviews, vantage
from lobby.replays.page import ReplayPage
from lobby.replays.report import Report
from lobby.replays.sources import Source, match_source, upload_source
from lobby.tables.rulebook import house_rules
from lobby.typed import whole_number


@require_safe
def of_match(request: HttpRequest, match_id: str) -> HttpResponse:
    allowances.spend_step(request)
    return _show(request, match_source(request, match_id))


@require_safe
def of_upload(request: HttpRequest, upload_id: str) -> HttpResponse:
    allowances.spend_step(request)
    return _show(request, upload_source(request, upload_id))


def _show(request: HttpRequest, source: Source) -> HttpResponse:
    chosen = vantage.choose(source, request.GET.get("view", ""))
    wants_review = source.can_be_reviewed and request.GET.get("review") == "on"
    review = reviews.finished(source.match_id) if wants_review else None
    page = ReplayPage(
        source,
        chosen,
        _number(request, source),
        wants_advice=request.GET.get("advice") == "on",
        can_wait=request.GET.get("wait") != "no",
        report=Report(source, review) if review else None,
        wants_shown=request.GET.get("show", ""),
    )
    parts = {
        it: render_partial(f"replays/{it}.jinja", page=page) for it in ("stage", "seats", "log")
    }
    if is_partial(request):
        return JsonResponse(parts)
    game, record = source.game, source.timeline.record
    context = {
        "source": source,
        "page": page,
        "presenter": presenter_of(game.name),
        "vantages": vantage.vantages(source),
        "terms": house_rules(
            game, game.check_options(record.options, record.players), record.players
        ),
        "scenery": drawing.scenery(page.table),
        "parts": parts,
        "link": request.build_absolute_uri(source.url + page.link(page.number)),
    }
    return render(request, "replays/replay.html", context)


def _number(request: HttpRequest, source: Source) -> int:
    """A finished match opens at its start. Looking back begins from the present."""
    text, last = request.GET.get("move", "").strip(), source.timeline.length
    if not text:
        return last if source.is_running else 0
    if (number := whole_number(text)) is None:
        raise Malformed(_("The move must be a whole number from 0 to {last}.", last=last))
    return min(number, last)

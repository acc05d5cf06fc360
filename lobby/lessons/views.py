"""A lesson's page, and the moves made on it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST, require_safe

from lobby.boards import drawing
from lobby.boards.jinja import render_partial
from lobby.boards.log_lines import log_html
from lobby.boards.registry import presenter_of
from lobby.lessons.page import LessonPage, address
from lobby.lessons.progress import Progress
from lobby.pages import is_partial, posted_move


@require_safe
def first_lesson(request: HttpRequest, game: str) -> HttpResponse:
    return redirect(address(Progress.read(game, "1")))


@require_safe
def lesson(request: HttpRequest, game: str, key: str) -> HttpResponse:
    progress = Progress.read(game, key)
    page = LessonPage(progress, len(progress.played), get_token(request))
    context = {
        "presenter": presenter_of(game),
        "progress": progress,
        "scenery": drawing.scenery(progress.table),
        "stage_html": render_partial("lessons/stage.jinja", page=page),
        "log_html": SafeString(log_html(page.lines)),
    }
    return render(request, "lessons/lesson.html", context)


@require_POST
def move(request: HttpRequest, game: str, key: str) -> HttpResponse:
    """A script gets the board after its move and after each reply, to show in turn."""
    before = Progress.read(game, key)
    after = before.after(posted_move(request))
    if not is_partial(request):
        return redirect(address(after))
    own_moves = len(after.choices) - len(before.choices)
    versions = range(len(before.played) + own_moves, len(after.played) + 1)
    updates = [_update(LessonPage(after, version, csrf_token="")) for version in versions]
    return JsonResponse({"address": address(after), "updates": updates})


def _update(page: LessonPage) -> dict[str, object]:
    stage = render_partial("lessons/stage.jinja", page=page)
    return {"revision": page.moves_shown, "regions": {"stage": stage}, "log": log_html(page.lines)}

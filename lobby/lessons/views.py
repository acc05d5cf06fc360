"""A lesson's page, and the moves made on it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from lobby.boards import drawing
from lobby.boards.jinja import render_partial
from lobby.boards.registry import presenter_of
from lobby.lessons.progress import Progress
from lobby.lessons.scene import Scene, address
from lobby.pages import is_partial, posted_move


@require_safe
def first_lesson(request: HttpRequest, game: str) -> HttpResponse:
    return redirect(address(Progress.read(game, "1")))


@require_safe
def lesson(request: HttpRequest, game: str, key: str) -> HttpResponse:
    progress = Progress.read(game, key)
    scene = Scene(progress, len(progress.played), get_token(request))
    context = {
        "presenter": presenter_of(game),
        "progress": progress,
        "scenery": drawing.scenery(game, progress.table.view(None)),
        "stage_html": render_partial("lessons/stage.jinja", scene=scene),
        "log_html": render_partial("tables/log.jinja", lines=scene.lines),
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
    updates = [
        (it, render_partial("lessons/update.jinja", scene=Scene(after, it, csrf_token="")))
        for it in versions
    ]
    return JsonResponse({"address": address(after), "updates": updates})

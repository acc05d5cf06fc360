"""A match's review: asking for it, waiting for it, and reading it."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from lobby.accounts.sessions import player_of
from lobby.boards.jinja import render_partial
from lobby.matches import installed, states
from lobby.pages import is_partial
from lobby.refusals import Conflict, Forbidden
from lobby.replays import allowances, reviews
from lobby.replays.report import Report
from lobby.replays.sources import match_source


@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest, match_id: str) -> HttpResponse:
    allowances.spend_step(request)
    match_state, stored = states.load(match_id), reviews.find(match_id)
    installed.require(match_state.game)
    if not match_state.is_over:
        raise Forbidden(reviews.why_not(match_state))
    if stored is None and (why := reviews.why_not(match_state)):
        raise Conflict(why)
    if request.method == "POST":
        if stored is None or stored.has_failed:
            if (player := player_of(request)) is None:
                return redirect_to_login(request.path, reverse("account_login"))
            allowances.spend_review(request, player)
            reviews.ask(match_id, player)
        return redirect("review", match_id)

    is_under_way = stored is not None and not stored.is_done and not stored.has_failed
    context: dict[str, object] = {
        "match_state": match_state,
        "stored": stored,
        "is_under_way": is_under_way,
        "progress": int(100 * stored.review.progress) if stored and stored.review else 0,
    }
    if is_partial(request):
        if is_under_way:
            return render(request, "replays/review_progress.html", context)
        return HttpResponse(status=204, headers={"HX-Refresh": "true"})
    if stored and stored.review and stored.is_done:
        report = Report(match_source(request, match_id), stored.review)
        context["report"] = render_partial("replays/report.jinja", report=report)
    return render(request, "replays/review.html", context)

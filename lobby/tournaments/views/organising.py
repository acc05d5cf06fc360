"""The form for a new tournament."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from lobby.accounts.sessions import member_of
from lobby.boards.registry import presenters
from lobby.pages import is_partial
from lobby.refusals import Refusal
from lobby.tournaments.forms import TournamentForm
from lobby.tournaments.organising import organise


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_tournament(request: HttpRequest) -> HttpResponse:
    organiser = member_of(request)
    posted = request.POST if request.method == "POST" else None
    form = TournamentForm(organiser, (posted or request.GET).get("game", ""), posted)
    form.initial.update(request.GET.dict())  # Saved options, or what to keep for another game.
    if form.is_valid():
        try:
            return redirect(organise(organiser, form.tournament_plan()))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    context = {"form": form, "presenter": form.presenter, "presenters": presenters().values()}
    template = "game_fields" if is_partial(request) else "new"
    return render(request, f"tournaments/{template}.html", context)

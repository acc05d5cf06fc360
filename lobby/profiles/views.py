from allauth.account.forms import ReauthenticateForm
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from games.core.i18n import _, lazy
from lobby import limits
from lobby.accounts.models import member_named
from lobby.accounts.sessions import member_of, player_of
from lobby.boards.registry import presenters
from lobby.matches.models import RUNNING
from lobby.profiles import deletion
from lobby.profiles.download import data_of
from lobby.profiles.history import history_of
from lobby.profiles.reliability import reliability_of
from lobby.ratings.chart import chart_of
from lobby.ratings.leaderboards import ratings_of, standing_of
from lobby.refusals import NotFound

DOWNLOADS_AN_HOUR = 10


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    subject = member_named(name)
    game = request.GET.get("game", "")
    game = game if game in presenters() else ""
    ratings = {rating.game: rating for rating in ratings_of(subject)}
    charted = game or next(iter(ratings), "")
    context = {
        "subject": subject,
        "game": game,
        "standings": [
            (presenter, standing_of(ratings[key]) if key in ratings else None)
            for key, presenter in presenters().items()
        ],
        "charted": presenters().get(charted),
        "chart": chart_of(ratings[charted]) if charted in ratings else None,
        "reliability": reliability_of(subject),
        "history": history_of(subject, player_of(request), game, request.GET.get("page", "")),
    }
    return render(request, "profiles/profile.html", context)


@require_safe
def find_player(request: HttpRequest) -> HttpResponse:
    try:
        return redirect("profile", member_named(request.GET.get("name", "")).username)
    except NotFound as refusal:
        messages.error(request, str(refusal))
        return redirect("leaderboards")


@require_safe
@login_required
def download_data(request: HttpRequest) -> HttpResponse:
    player = member_of(request)
    limits.spend(
        lazy("Slow down: the limit is {count} downloads an hour."),
        player.pk,
        DOWNLOADS_AN_HOUR,
        3600,
    )
    disposition = content_disposition_header(True, f"tabletop-{player.username}.json")
    return JsonResponse(
        data_of(player),
        json_dumps_params={"indent": 2},
        headers={"Content-Disposition": disposition},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    player = member_of(request)
    if deletion.is_only_operator(player):
        context = {"refusal": deletion.ONLY_OPERATOR}
        status = 409 if request.method == "POST" else 200
        return render(request, "profiles/only_operator.html", context, status=status)
    # allauth's form counts wrong passwords against the limit for signing in.
    form = ReauthenticateForm(request.POST if request.method == "POST" else None, user=player)
    if form.is_valid():
        deletion.delete_account(player, keeps_an_operator=True)
        logout(request)
        messages.success(request, _("Your account is deleted. Thank you for playing."))
        return redirect("home")
    running = player.seats.in_game().filter(match__status__in=RUNNING).count()
    return render(request, "profiles/delete_account.html", {"form": form, "running": running})

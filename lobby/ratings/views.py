from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lobby.accounts.sessions import player_of
from lobby.boards.registry import presenter_of, presenters
from lobby.matches import states
from lobby.pages import is_partial
from lobby.ratings.leaderboards import LEADERS_IN_FULL, leaders, standing_of
from lobby.ratings.models import Adjustment

LEADERS_IN_BRIEF = 10


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    boards = [(it, leaders(game, LEADERS_IN_BRIEF)) for game, it in presenters().items()]
    return render(request, "ratings/leaderboards.html", {"boards": boards})


@require_safe
def leaderboard(request: HttpRequest, game: str) -> HttpResponse:
    presenter, player = presenter_of(game), player_of(request)
    own = player.ratings.filter(game=game, played__gt=0).first() if player else None
    context = {
        "presenter": presenter,
        "standings": leaders(game, LEADERS_IN_FULL),
        "own": standing_of(own) if own else None,
    }
    return render(request, "ratings/leaderboard.html", context)


@require_safe
def changes(request: HttpRequest, match_id: str) -> HttpResponse:
    """What a match did to its players' ratings. The ending fetches it."""
    match_state, player = states.load(match_id), player_of(request)
    made = Adjustment.objects.filter(match_id=match_id).select_related("rating__player")
    counts = match_state.is_rated and match_state.has_outcomes
    shown = [it for it in made if counts and not it.rating.player.is_deleted]
    adjustments = sorted(shown, key=lambda it: -it.gain)
    own = next((it for it in adjustments if it.rating.player == player), None)
    context = {
        "match_state": match_state,
        "is_pending": counts and not made,
        "own": own,
        "others": [it for it in adjustments if it is not own],
    }
    template = "ratings/changes.html" if is_partial(request) else "ratings/changes_page.html"
    return render(request, template, context)

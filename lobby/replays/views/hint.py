"""The hint button at a table against bots."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.core.i18n import _
from lobby.accounts.sessions import player_of
from lobby.matches import log, states
from lobby.pages import is_partial
from lobby.refusals import Forbidden
from lobby.replays import allowances
from lobby.replays.advice import Position, advice_for


@require_safe
def hint(request: HttpRequest, match_id: str) -> HttpResponse:
    match_state, player = states.load(match_id), player_of(request)
    chair = match_state.chair_of(player.pk if player else None)
    if chair is None or chair.number is None or not match_state.is_practice_for(chair):
        raise Forbidden(_("Hints are for a player who has only bots as opponents."))
    allowances.spend_hint(chair.player_id)
    logged = log.standing_moves(match_id, up_to=match_state.version).values_list(
        "events", flat=True
    )
    position = Position(match_id, match_state.table, chair.number, lambda: list(logged))
    advice = advice_for(position) if match_state.legal_moves(chair) else None
    template = "replays/hint.html" if is_partial(request) else "replays/hint_page.html"
    return render(request, template, {"match_state": match_state, "advice": advice})

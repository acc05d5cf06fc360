from typing import Any

from django import template

from lobby.accounts.models import Player
from lobby.evenings import option_sets, rooms, score
from lobby.evenings.overview import Overview
from lobby.matches.states import MatchState

register = template.Library()

register.simple_tag(score.at_table, name="running_score")


@register.inclusion_tag("evenings/saved_options.html", takes_context=True)
def saved_options(context: template.RequestContext, game: str, page: str = "") -> dict[str, Any]:
    """Links that fill the form at `page`, which must take its initial values from its query.

    It holds forms of its own, so it goes outside that form.
    """
    request, player = context.request, context["player"]
    sets = list(option_sets.offered_to(player).filter(game=game))
    return {
        "sets": sets,
        "deletable": [it for it in sets if it.owner_id or (player and player.is_staff)],
        "page": page or request.path,
        "chosen": request.GET.get("saved", ""),
        "csrf_token": context["csrf_token"],
    }


@register.simple_tag
def room_around(match_state: MatchState, player: Player | None) -> dict[str, Any]:
    room = rooms.around(match_state, player)
    return {"room": room, "own_table": Overview(room).table_of(player)} if room else {}

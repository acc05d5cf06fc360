from typing import Any

from django import template

from lobby.accounts.models import Player
from lobby.evenings import option_sets, score
from lobby.evenings.models import Room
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
    """For its organiser and those present. To others, a table does not give its room away."""
    if player is None or not match_state.evening:
        return {}
    room = Room.objects.filter(pk=match_state.evening).first()
    if room and (room.organiser_id == player.pk or room.attendees.filter(player=player).exists()):
        return {"room": room, "own_table": Overview(room).table_of(player)}
    return {}

"""What the header of every page needs."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from lobby.accounts.sessions import player_of
from lobby.tables import lists


def header(request: HttpRequest) -> dict[str, Any]:
    # An error page may be rendered before the session is read.
    player = player_of(request) if hasattr(request, "user") else None
    here = request.resolver_match.kwargs.get("match_id", "") if request.resolver_match else ""
    return {
        "player": player,
        "turns": SimpleLazyObject(lambda: lists.count_turns(player, besides=here)),
        "mail_is_on": settings.MAIL_IS_ON,
    }

"""Each reader's own time zone, in which every date and time on a page is written."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.accounts.sessions import player_of

Handler = Callable[[HttpRequest], HttpResponse]

COOKIE = "time_zone"
"""Set by static/js/time_zone.js. It says the same to every site on a host, so they can share it."""


@cache
def names() -> frozenset[str]:
    return frozenset({"UTC", *(name for name in available_timezones() if "/" in name)})


def of_browser(request: HttpRequest) -> str | None:
    name = request.COOKIES.get(COOKIE)
    return name if name in names() else None


def in_readers_zone(get_response: Handler) -> Handler:
    """HTML that is cached, or shared between readers, must hold no local date or time."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(_zone_for(request)):
            return get_response(request)

    return middleware


def _zone_for(request: HttpRequest) -> str:
    player, browsers = player_of(request), of_browser(request)
    if player is None:
        return browsers or settings.TIME_ZONE
    has_moved = browsers != player.time_zone and not player.has_chosen_time_zone
    # Only on reading a page, so that no move waits for this write.
    if browsers and has_moved and request.method == "GET":
        player.time_zone = browsers
        Player.objects.filter(pk=player.pk, has_chosen_time_zone=False).update(time_zone=browsers)
    return player.time_zone

"""Who is playing: the signed-in player, or the guest that this browser's session stands for.

A guest is a `Player` that Django does not count as signed in, so the sign-up and sign-in pages
work for guests just as they do for any visitor.
"""

from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.dispatch import Signal
from django.http import HttpRequest, parse_cookie

from lobby.accounts.models import Player
from lobby.refusals import Forbidden

SESSION_KEY = "guest"

socket_is_wanted = Signal()
"""Sent with `player`, None for a visitor. A receiver can stop that by raising a `Refusal`."""


def player_of(request: HttpRequest) -> Player | None:
    if isinstance(request.user, Player):
        return request.user
    if "guest" not in vars(request):
        vars(request)["guest"] = guest_of(request)
    guest: Player | None = vars(request)["guest"]
    return guest


def member_of(request: HttpRequest) -> Player:
    """The signed-in player, in a view that requires one."""
    if not isinstance(request.user, Player):
        raise Forbidden("Sign in first.")
    return request.user


def guest_of(request: HttpRequest) -> Player | None:
    if guest_id := request.session.get(SESSION_KEY):
        return Player.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()
    return None


def player_with_cookies(header: str) -> Player | None:
    """The same answer for a socket, which has only its opening request's Cookie header."""
    request = HttpRequest()
    key = parse_cookie(header).get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    request.user = get_user(request)
    player = player_of(request)
    socket_is_wanted.send(Player, player=player)
    return player

"""Who is playing: the signed-in player, or the guest that this browser's session stands for.

A guest is a `Player` that Django does not count as signed in, so the sign-up and sign-in pages
work for guests just as they do for any visitor.
"""

import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta
from importlib import import_module

from allauth.core import ratelimit
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.hashers import make_password
from django.core.cache import cache
from django.db.models import ProtectedError
from django.dispatch import Signal
from django.http import HttpRequest, parse_cookie
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.refusals import Forbidden, TooFast
from lobby.work.tasks import Task

SESSION_KEY = "guest"
DOUBLE_CLICK_SECONDS = 3
FORGET_GUEST = Task("forget_guest")

guest_is_wanted = Signal()
"""Sent before a guest is made. A receiver can stop that by raising a `Refusal`."""
socket_is_wanted = Signal()
"""Sent with `player`, who is None for a visitor. A receiver can refuse in the same way."""
guest_signed_in = Signal()
"""Sent with `guest` and `player`, so that each app hands what the guest had to the account."""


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


def player_or_new_guest(request: HttpRequest) -> Player:
    if player := player_of(request):
        return player
    guest_is_wanted.send(Player, request=request)
    if not ratelimit.consume(request, action="guest"):
        raise TooFast("Too many guests have come from your address. Try again in a minute.", 60)
    guest = vars(request)["guest"] = _guest_for_this_click(request)
    request.session.cycle_key()
    request.session[SESSION_KEY] = guest.pk
    return guest


def _guest_for_this_click(request: HttpRequest) -> Player:
    """The second half of a double click has no session yet, but it has the same CSRF cookie."""
    guest = new_guest()
    if browser := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        key = f"guest:{hashlib.sha256(browser.encode()).hexdigest()}"
        first = cache.get_or_set(key, guest.pk, DOUBLE_CLICK_SECONDS)
        if first is not None and first != guest.pk:
            guest.delete()
            return Player.objects.get(pk=first)
    return guest


def new_guest() -> Player:
    digits = 4
    while True:
        guest, is_new = Player.objects.get_or_create(
            username=f"Guest-{secrets.randbelow(10**digits):0{digits}}",
            defaults={"is_guest": True, "password": make_password(None)},
        )
        if is_new:
            session_ends = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
            FORGET_GUEST.schedule(guest.pk, session_ends)
            return guest
        digits += 1


def forget(guest_id: str) -> None:
    """A guest stays if a match, a report or the staff's audit trail names them."""
    with suppress(ProtectedError):
        Player.objects.filter(pk=guest_id, is_guest=True).delete()


def player_with_cookies(header: str) -> Player | None:
    """The same answer for a socket, which has only its opening request's Cookie header."""
    request = HttpRequest()
    key = parse_cookie(header).get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    request.user = get_user(request)
    player = player_of(request)
    socket_is_wanted.send(Player, player=player)
    return player

"""Who is playing: the signed-in player, or the guest that this browser's session stands for.

A guest is a `Player` that Django does not count as signed in, so the sign-up and sign-in pages
work for guests just as they do for any visitor.
"""

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import Exists
from django.http import HttpRequest, parse_cookie
from django.utils import timezone

from lobby.access import admission
from lobby.accounts.models import Player
from lobby.refusals import Forbidden

SESSION_KEY = "guest"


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
    request.session = SessionStore(_key_in(header))
    request.user = get_user(request)
    player = player_of(request)
    _check_members_only(player)
    return player


def cookies_still_stand_for(header: str, player: Player | None) -> bool:
    """Of a player whom `player_with_cookies` gave. It raises as that does."""
    if player is None or not _is_unchanged(_key_in(header), player):
        return player_with_cookies(header) == player
    _check_members_only(player)
    return True


def _check_members_only(player: Player | None) -> None:
    if player is None or player.is_guest:
        admission.check_open_to_visitors()


def _is_unchanged(key: str | None, player: Player) -> bool:
    """The session's contents need no reading: signing in or out gives it a new key."""
    session = Session.objects.filter(session_key=key, expire_date__gt=timezone.now())
    same = Player.objects.filter(
        pk=player.pk,
        password=player.password,
        session_version=player.session_version,
        is_guest=player.is_guest,
        is_active=True,
    )
    return same.filter(Exists(session)).exists()


def _key_in(header: str) -> str | None:
    return parse_cookie(header).get(settings.SESSION_COOKIE_NAME)

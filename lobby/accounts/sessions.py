"""Who is playing: the signed-in player, or the guest that this browser's session stands for.

A guest is a `Player` that Django does not count as signed in, so the sign-up and sign-in pages
work for guests just as they do for any visitor.
"""

from collections.abc import Callable

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import Exists
from django.http import HttpRequest, parse_cookie
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.core.i18n import _
from lobby.access import admission, restrictions
from lobby.access.models import Penalty, Sanction
from lobby.accounts.models import Player
from lobby.refusals import Forbidden

SESSION_KEY = "guest"
GuestList = Callable[[Player], bool]
"""Whether a socket takes this guest on a members-only site whose codes admit guests."""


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
        raise Forbidden(_("Sign in first."))
    return request.user


def guest_of(request: HttpRequest) -> Player | None:
    if guest_id := request.session.get(SESSION_KEY):
        return Player.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()
    return None


def ban_behind(session: SessionBase) -> Sanction | None:
    """The ban that has made a visitor of this session's player."""
    if guest_id := session.get(SESSION_KEY):
        return restrictions.in_force(guest_id, Penalty.BAN)
    player_id = session.get(auth.SESSION_KEY)
    if not player_id or not (player := Player.objects.filter(pk=player_id).first()):
        return None
    # The ban raised the session's version. A session from before a new password is told nothing.
    ours, theirs = player.get_session_auth_hash(), session.get(auth.HASH_SESSION_KEY, "")
    is_theirs = constant_time_compare(ours.partition(":")[0], theirs.partition(":")[0])
    return restrictions.in_force(player.pk, Penalty.BAN) if is_theirs else None


def player_with_cookies(header: str, admits: GuestList | None = None) -> Player | None:
    """The same answer for a socket, which has only its opening request's Cookie header."""
    request = HttpRequest()
    request.session = SessionStore(_key_in(header))
    request.user = auth.get_user(request)
    player = player_of(request)
    try:
        _check_members_only(player, admits)
    except Forbidden:
        if ban := ban_behind(request.session):
            raise Forbidden(ban.in_words()) from None
        raise
    return player


def cookies_still_stand_for(
    header: str, player: Player | None, admits: GuestList | None = None
) -> bool:
    """Of a player whom `player_with_cookies` gave. It raises as that does."""
    if player is None or not _is_unchanged(_key_in(header), player):
        return player_with_cookies(header, admits) == player
    _check_members_only(player, admits)
    return True


def _check_members_only(player: Player | None, admits: GuestList | None) -> None:
    if player and not player.is_guest:
        return
    site = admission.site_settings()
    if site.is_members_only and not (
        site.codes_admit_guests and player and admits and admits(player)
    ):
        raise Forbidden(admission.MEMBERS_ONLY)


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

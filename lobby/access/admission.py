"""Who may come in, as the operator has set it."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.db.models import F, QuerySet
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils import timezone

from games.core.i18n import _, lazy
from lobby.access.models import Invitation, Invitee, Signup, SiteSettings
from lobby.live import broadcast
from lobby.refusals import Forbidden
from lobby.typed import one_line

View = TypeVar("View", bound=Callable[..., Any])

SETTINGS_ID = 1
INVITATION = "invitation"
FOLLOWED_CODES = "followed_codes"
MEMBERS_ONLY = lazy("This site is for members only. Sign in first.")
_SPENT = lazy("That invitation has expired or been used. Ask for a new one.")

guest_at_door = Signal()
"""Sent with the `request` of a guest or visitor, on a members-only site whose codes admit guests.
A receiver that returns True lets it through."""


def site_settings() -> SiteSettings:
    """Never cached, so that a change holds at once in every process."""
    return SiteSettings.objects.filter(pk=SETTINGS_ID).first() or SiteSettings(pk=SETTINGS_ID)


def check_guests_may_play() -> None:
    """On a members-only site, the middleware decides at which tables they get this far."""
    settings = site_settings()
    if not settings.allows_guests or (settings.is_members_only and not settings.codes_admit_guests):
        raise Forbidden(_("Guests cannot play on this site. Sign in to take a seat."))


def is_outsider(request: HttpRequest) -> bool:
    """Whether the site is for members only, and this is none."""
    return not request.user.is_authenticated and site_settings().is_members_only


def may_use_codes(request: HttpRequest) -> bool:
    return not is_outsider(request) or site_settings().codes_admit_guests


def serves_a_table(view: View) -> View:
    """Marks a view that a table's page needs, so that a guest whom a code admitted may use it."""
    vars(view)["serves_a_table"] = True
    return view


def note_code(request: HttpRequest, path: str) -> None:
    if is_outsider(request) and not came_by_code(request, path):
        request.session[FOLLOWED_CODES] = [*request.session.get(FOLLOWED_CODES, [])[-9:], path]


def came_by_code(request: HttpRequest, path: str) -> bool:
    """Whether this outsider has followed the code of that page, which is not a table's."""
    return path in request.session.get(FOLLOWED_CODES, [])


def may_sign_up(request: HttpRequest) -> bool:
    """Whether to offer it: to anybody on an open site, or to one who has followed an invitation."""
    signup = site_settings().signup
    if signup == Signup.INVITATION:
        return INVITATION in request.session and _invitation(request).exists()
    return signup == Signup.OPEN


def check_signup(request: HttpRequest) -> None:
    signup = site_settings().signup
    if signup == Signup.CLOSED:
        raise Forbidden(_("This site is taking no new players just now."))
    if signup == Signup.INVITATION:
        # The form is posted to an address with no code, so the session carries it.
        if code := one_line(request.GET.get(INVITATION, "")):
            request.session[INVITATION] = code[:100].lower()
        if INVITATION not in request.session:
            raise Forbidden(_("This site is by invitation. Ask whoever runs it for a link."))
        if not _invitation(request).exists():
            raise Forbidden(_SPENT)


def spend_invitation(request: HttpRequest, player_id: int) -> None:
    if site_settings().signup != Signup.INVITATION:
        return
    if not _invitation(request).update(uses_left=F("uses_left") - 1):
        raise Forbidden(_SPENT)
    invitation = Invitation.objects.get(code=request.session[INVITATION])
    Invitee.objects.create(player_id=player_id, invitation=invitation)


def close_visitors_sockets() -> None:
    """And guests' too. They connect anew, and are then refused."""
    broadcast.publish((broadcast.STRANGERS, {"type": "hang.up"}))


def _invitation(request: HttpRequest) -> QuerySet[Invitation]:
    code = request.session.get(INVITATION, "")
    return Invitation.objects.filter(code=code, uses_left__gt=0, expires_at__gt=timezone.now())

"""Who may come in, as the operator has set it."""

from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.core.i18n import _, lazy
from lobby.access.models import Invitation, Invitee, Signup, SiteSettings
from lobby.live import broadcast
from lobby.refusals import Forbidden
from lobby.typed import one_line

SETTINGS_ID = 1
INVITATION = "invitation"
MEMBERS_ONLY = lazy("This site is for members only. Sign in first.")
_SPENT = lazy("That invitation has expired or been used. Ask for a new one.")


def site_settings() -> SiteSettings:
    """Never cached, so that a change holds at once in every process."""
    return SiteSettings.objects.filter(pk=SETTINGS_ID).first() or SiteSettings(pk=SETTINGS_ID)


def check_open_to_visitors() -> None:
    if site_settings().is_members_only:
        raise Forbidden(MEMBERS_ONLY)


def check_guests_may_play() -> None:
    settings = site_settings()
    if settings.is_members_only or not settings.allows_guests:
        raise Forbidden(_("Guests cannot play on this site. Sign in to take a seat."))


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

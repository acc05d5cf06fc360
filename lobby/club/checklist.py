"""What the operator has not set up yet, and what is lost by it."""

from collections.abc import Iterator
from dataclasses import dataclass
from email.utils import parseaddr

from django.conf import settings
from django.urls import reverse

from games.core.i18n import _
from lobby.access import admission, branding
from lobby.access.models import Invitation, Signup
from lobby.accounts.models import Player
from lobby.club.models import Page
from lobby.notifications.channels import mail


@dataclass(frozen=True)
class Gap:
    what: str
    loss: str
    setting: str = ""
    """An example of the variable that closes it."""
    url: str = ""
    """Or the page that does."""


def gaps(operator: Player) -> list[Gap]:
    return [*_in_mail(operator), *_in_address(), *_on_the_desk()]


def _in_mail(operator: Player) -> Iterator[Gap]:
    if not settings.MAIL_IS_ON:
        yield Gap(
            _("Mail is off."),
            _("Nobody is reminded of a turn by mail, or can reset a forgotten password."),
            "EMAIL_URL=smtp+tls://user:password@mail.example.org:587",
        )
        return
    if parseaddr(settings.DEFAULT_FROM_EMAIL)[1].endswith("@localhost"):
        yield Gap(
            _("Mail has no sender's address."),
            _("Most mail servers will refuse it."),
            "EMAIL_FROM=games@example.org",
        )
    if not mail.address_of(operator):
        yield Gap(
            _("You have no confirmed email address."),
            _("You get no mail about reports, and cannot reset your password."),
            url=reverse("account_email"),
        )


def _in_address() -> Iterator[Gap]:
    example = "TABLETOP_URL=https://play.example.org"
    if not settings.PUBLIC_URL:
        yield Gap(
            _("The site has no public address with HTTPS."),
            _("Its links work only on this network, and no phone is reminded of a turn by push."),
            example,
        )
    elif not settings.PUBLIC_URL.startswith("https:"):
        yield Gap(
            _("The site has no HTTPS."),
            _("Passwords travel unencrypted, and no phone is reminded of a turn by push."),
            example,
        )


def _on_the_desk() -> Iterator[Gap]:
    site = admission.site_settings()
    if site.signup == Signup.INVITATION and not Invitation.objects.exists():
        yield Gap(
            _("There is no invitation yet."),
            _("Nobody can sign up without one."),
            url=reverse("admin:access_invitation_add"),
        )
    if not branding.current().own_name:
        yield Gap(
            _("The site has no name of its own."),
            _("Give it your club's name, logo and colour."),
            url=reverse("admin:access_branding_changelist"),
        )
    readable = Page.objects.filter(is_public=True) if site.is_members_only else Page.objects.all()
    if settings.PUBLIC_URL and not readable.exists():
        yield Gap(
            _("Visitors find no imprint or privacy notice."),
            _("Many countries ask for them on a public site."),
            url=reverse("admin:club_page_add"),
        )

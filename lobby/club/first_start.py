"""The one-time link by which a site's host becomes its operator."""

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_noop

from games.core.i18n import _, lazy
from lobby.access import admission, branding
from lobby.access.models import Signup
from lobby.accounts.models import Player
from lobby.club.models import SetupLink
from lobby.moderation.audit import Decision
from lobby.refusals import NotFound

SPENT = lazy(
    "This setup link has been used, or is not whole. If you have set the site up, sign in."
)


def path() -> str:
    """The same in every process and after a restart. Empty once the site has an operator."""
    if _has_operator():
        if SetupLink.objects.exists():  # On a full disk, the site must still start.
            SetupLink.objects.all().delete()
        return ""
    return reverse("first_start", args=[SetupLink.objects.get_or_create(pk=1)[0].token])


def check(token: str) -> None:
    link = SetupLink.objects.first()
    if link is None or not constant_time_compare(link.token, token) or _has_operator():
        raise NotFound(SPENT)


@transaction.atomic
def finish(
    token: str,
    operator: Player,
    *,
    site_name: str,
    signup: Signup,
    is_members_only: bool,
    codes_admit_guests: bool = False,
) -> None:
    """`operator` is not saved yet, and has their password."""
    check(token)
    deleted, _by_model = SetupLink.objects.filter(token=token).delete()
    if not deleted:  # Another tab was quicker.
        raise NotFound(SPENT)
    operator.is_staff = operator.is_superuser = True
    operator.check_name_is_free(operator.username)
    operator.save()
    site = admission.site_settings()
    site.signup, site.is_members_only = signup, is_members_only
    site.codes_admit_guests = codes_admit_guests
    site.save()
    if is_members_only:
        admission.close_visitors_sockets()
    look = branding.stored()
    look.name = site_name
    branding.publish(look)
    Decision(operator, _("First start")).record(gettext_noop("Set up the site"))


def _has_operator() -> bool:
    return Player.objects.filter(is_superuser=True).exists()

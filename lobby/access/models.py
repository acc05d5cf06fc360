import secrets
from datetime import datetime, timedelta
from typing import Any, ClassVar

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import Message, Text, _, lazy
from lobby import dates

MAX_REASON_LENGTH = 500
MAX_SITE_NAME_LENGTH = 40


class Signup(models.TextChoices):
    OPEN = "open", gettext_lazy("Open to anyone")
    INVITATION = "invitation", gettext_lazy("By invitation")
    CLOSED = "closed", pgettext_lazy("sign-up", "Closed")


class SiteSettings(models.Model):
    """One row at most. Until the operator saves it, the defaults hold."""

    signup = models.CharField("sign-up", max_length=10, choices=Signup, default=Signup.OPEN)
    allows_guests = models.BooleanField(
        "guests can play",
        default=True,
        help_text=gettext_lazy("Turned off, guests can finish their matches but take no new seat."),
    )
    is_members_only = models.BooleanField(
        "members only",
        default=False,
        help_text=gettext_lazy(
            "Visitors and guests see nothing but the pages for signing in and up."
        ),
    )
    codes_admit_guests = models.BooleanField(
        "table codes admit guests",
        default=False,
        help_text=gettext_lazy(
            "On a members-only site, a table's code lets a guest in to that table and nothing else."
        ),
    )
    has_club_chat = models.BooleanField(
        "club chat",
        default=True,
        help_text=gettext_lazy("A chat room for members, on the lobby page."),
    )
    banner = models.CharField(
        max_length=200,
        blank=True,
        help_text=gettext_lazy("Plain text, shown at the top of every page."),
    )

    class Meta:
        verbose_name = verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return _("Site settings")


class Branding(models.Model):
    """One row at most. Read it through `branding.current`. What is blank keeps its default."""

    name = models.CharField(max_length=MAX_SITE_NAME_LENGTH, blank=True)
    accent = models.CharField(max_length=7, blank=True)
    """As `#rrggbb`."""
    logo_version = models.CharField(max_length=16, blank=True)
    """Part of each icon's address, so that browsers can keep an icon for good."""
    welcome = models.TextField(blank=True)
    """Markdown."""

    class Meta:
        verbose_name_plural = "branding"

    def __str__(self) -> str:
        return _("Name and look")


def new_invitation_code() -> str:
    return secrets.token_hex(12)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    code = models.CharField(max_length=24, unique=True, default=new_invitation_code, editable=False)
    note = models.CharField("for whom", max_length=100)
    uses_left = models.PositiveSmallIntegerField(
        "sign-ups left",
        default=1,
        help_text=gettext_lazy("Set it to 0 to withdraw the invitation."),
    )
    expires_at = models.DateTimeField("expires", default=in_two_weeks)

    def __str__(self) -> str:
        return _("Invitation for {whom}", whom=self.note)

    @property
    def path(self) -> str:
        return reverse("account_signup", query={"invitation": self.code})


class Invitee(models.Model):
    """Someone who signed up by an invitation."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    invitation = models.ForeignKey(Invitation, models.CASCADE, related_name="invitees")

    def __str__(self) -> str:
        return str(self.player)


class Block(models.Model):
    blocker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="unique_block")]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class Penalty(models.TextChoices):
    WARNING = "warning", pgettext_lazy("penalty", "Warning")
    MUTE = "mute", pgettext_lazy("penalty", "Mute")
    BAN = "ban", pgettext_lazy("penalty", "Ban")


_SANCTIONED = {
    Penalty.WARNING: lazy("Warned {term}"),
    Penalty.MUTE: lazy("Muted {term}"),
    Penalty.BAN: lazy("Banned {term}"),
}


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self) -> "SanctionQuerySet":
        """The longest first."""
        unexpired = models.Q(ends_at=None) | models.Q(ends_at__gt=timezone.now())
        longest_first = models.F("ends_at").desc(nulls_first=True)
        return self.filter(unexpired, lifted_at=None).order_by(longest_first, "-pk")


class Sanction(models.Model):
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    penalty = models.CharField(max_length=10, choices=Penalty)
    reason = models.CharField(max_length=MAX_REASON_LENGTH)
    given_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField(null=True)
    """None is for good."""
    lifted_at = models.DateTimeField(null=True)
    seats_taken = models.JSONField(default=list)
    """The ids of the matches in which this ban has a bot playing for the player."""

    objects: ClassVar[Any] = SanctionQuerySet.as_manager()

    def __str__(self) -> str:
        return _SANCTIONED[Penalty(self.penalty)].format(term=self.term)

    @property
    def term(self) -> str:
        return _("until {time}", time=self._end()) if self.ends_at else _("for good")

    def in_words(self) -> str:
        """As the player is told of it."""
        with timezone.override(self.player.zone):
            return str(self.news(self._end(), self.reason))

    def news(self, end: Text, reason: Text) -> Message:
        """For a notice, which has its own way to store a time and what a person typed."""
        if self.penalty == Penalty.WARNING:
            return lazy("A moderator has warned you. Reason: {reason}", reason=reason)
        if self.ends_at is None and self.penalty == Penalty.MUTE:
            return lazy("You are muted for good. Reason: {reason}", reason=reason)
        if self.ends_at is None:
            return lazy("You are banned for good. Reason: {reason}", reason=reason)
        if self.penalty == Penalty.MUTE:
            return lazy("You are muted until {time}. Reason: {reason}", time=end, reason=reason)
        return lazy("You are banned until {time}. Reason: {reason}", time=end, reason=reason)

    def _end(self) -> str:
        if self.ends_at is None:
            return ""
        return f"{dates.day_and_time(self.ends_at)} {timezone.localtime(self.ends_at):%Z}"

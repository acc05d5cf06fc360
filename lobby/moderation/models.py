import secrets
from datetime import datetime, timedelta
from typing import Any, ClassVar, NoReturn

from django.db import models
from django.urls import reverse
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.chat.models import Line, matches_in_hand
from lobby.matches import deal
from lobby.matches.models import Match

MAX_REASON_LENGTH = 500
MAX_NOTE_LENGTH = 1000


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_a_pair")
        ]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class Penalty(models.TextChoices):
    WARNING = "warning"
    MUTE = "mute"
    BAN = "ban"


SANCTIONED = {Penalty.WARNING: "Warned", Penalty.MUTE: "Muted", Penalty.BAN: "Banned"}


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self) -> "SanctionQuerySet":
        """The longest first."""
        unexpired = models.Q(ends_at=None) | models.Q(ends_at__gt=timezone.now())
        longest_first = models.F("ends_at").desc(nulls_first=True)
        return self.filter(unexpired, lifted_at=None).order_by(longest_first, "-pk")


class Sanction(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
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
        return f"{SANCTIONED[Penalty(self.penalty)]} {self.term}"

    @property
    def term(self) -> str:
        if self.ends_at is None:
            return "for good"
        return f"until {self.ends_at.day} {self.ends_at:%B %Y, %H:%M} UTC"


class About(models.TextChoices):
    PLAYER = "player"
    MESSAGE = "message"
    MATCH = "match"


class Complaint(models.TextChoices):
    ABUSE = "abuse", "Abuse or harassment"
    SPAM = "spam", "Spam"
    CHEATING = "cheating", "Cheating"
    STALLING = "stalling", "Stalling"
    NAME = "name", "An offensive name"
    FAULT = "fault", "The game went wrong"
    OTHER = "other", "Something else"


class Outcome(models.TextChoices):
    OPEN = "open"
    UPHELD = "upheld"
    DISMISSED = "dismissed"


class ReportQuerySet(models.QuerySet["Report"]):
    def shown_to(self, staff: Player) -> "ReportQuerySet":
        """Staff see no report about themselves, nor from a match that they are playing."""
        return self.exclude(subject=staff).exclude(match_id__in=matches_in_hand(staff))


class Report(models.Model):
    reporter = models.ForeignKey(Player, models.PROTECT, related_name="+")
    about = models.CharField(max_length=10, choices=About)
    subject = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    # A table that closes before its game begins is deleted, with its chat.
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    line = models.ForeignKey(Line, models.SET_NULL, null=True, related_name="+")
    complaint = models.CharField(max_length=10, choices=Complaint)
    note = models.TextField(blank=True)
    evidence = models.JSONField()
    filed_at = models.DateTimeField("filed", default=timezone.now)

    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.OPEN)
    reply = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    """The moderator's words to the reporter."""
    closed_at = models.DateTimeField(null=True)

    objects: ClassVar[Any] = ReportQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["outcome", "filed_at"])]
        permissions = [("moderate", "Can act on reports, matches, players and messages")]

    def __str__(self) -> str:
        return f"Report {self.pk}"

    @property
    def topic(self) -> str:
        if self.subject is None:
            return "a match"
        name = self.subject.username
        return f"a message by {name}" if self.about == About.MESSAGE else name


class AuditIsPermanent(Exception):
    pass


class AuditQuerySet(models.QuerySet["AuditEntry"]):
    def update(self, **fields: Any) -> NoReturn:
        raise AuditIsPermanent

    def delete(self) -> NoReturn:
        raise AuditIsPermanent


class AuditEntry(models.Model):
    at = models.DateTimeField("when", default=timezone.now, db_index=True)
    actor = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    """None is the site itself, as when a ban runs out."""
    action = models.CharField(max_length=60)
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    match_id = models.CharField(max_length=deal.ID_LENGTH, blank=True, db_index=True)
    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="+")
    detail = models.TextField(blank=True)
    reason = models.CharField(max_length=MAX_REASON_LENGTH)

    objects: ClassVar[Any] = AuditQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "audit log"
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.action

    def save(self, **options: Any) -> None:
        if self.pk is not None:
            raise AuditIsPermanent
        super().save(**options)

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        raise AuditIsPermanent


class Signup(models.TextChoices):
    OPEN = "open", "Open to anyone"
    INVITATION = "invitation", "By invitation"
    CLOSED = "closed", "Closed"


class SiteSettings(models.Model):
    """One row at most. Until the operator saves it, the defaults hold."""

    signup = models.CharField("sign-up", max_length=10, choices=Signup, default=Signup.OPEN)
    allows_guests = models.BooleanField(
        "guests can play",
        default=True,
        help_text="Turned off, guests can finish their matches but take no new seat.",
    )
    is_members_only = models.BooleanField(
        "members only",
        default=False,
        help_text="Visitors and guests see nothing but the pages for signing in and up.",
    )
    banner = models.CharField(
        max_length=200, blank=True, help_text="Plain text, shown at the top of every page."
    )

    class Meta:
        verbose_name = verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return "Site settings"


def new_invitation_code() -> str:
    return secrets.token_hex(12)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    code = models.CharField(max_length=24, unique=True, default=new_invitation_code, editable=False)
    note = models.CharField("for whom", max_length=100)
    uses_left = models.PositiveSmallIntegerField(
        "sign-ups left", default=1, help_text="Set it to 0 to withdraw the invitation."
    )
    expires_at = models.DateTimeField("expires", default=in_two_weeks, help_text="In UTC.")

    def __str__(self) -> str:
        return f"Invitation for {self.note}"

    @property
    def path(self) -> str:
        return reverse("account_signup", query={"invitation": self.code})

from typing import Any, ClassVar, NoReturn

from django.db import models
from django.utils import timezone

from lobby.access import models as access
from lobby.access.models import MAX_REASON_LENGTH
from lobby.accounts.models import Player
from lobby.chat.models import Line, Room, unfinished_match_ids
from lobby.matches import deal
from lobby.matches.models import Match
from lobby.moderation import permissions

MAX_NOTE_LENGTH = 1000

# The first migration looks for these here.
in_two_weeks, new_invitation_code = access.in_two_weeks, access.new_invitation_code
Invitation = access.Invitation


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
        """Staff see no report about themselves, nor from a match that they are playing.

        An operator to whom that match is left sees all but those of its spectators' room.
        """
        playing = unfinished_match_ids(staff)
        return (
            self.exclude(subject=staff)
            .exclude(match_id__in=playing.exclude(match_id__in=permissions.left_to(staff)))
            .exclude(match_id__in=playing, line__room=Room.SPECTATORS)
        )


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
        name = str(self.subject)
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
    is_own_match = models.BooleanField("in their own match", default=False)
    """The actor had a seat in the match, which no other moderator was free to deal with."""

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

from typing import Any, ClassVar, NoReturn

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

from games.core.catalogues import ENGLISH
from games.core.i18n import Text, _, plazy
from lobby.access import models as access
from lobby.access.models import MAX_REASON_LENGTH
from lobby.accounts.models import Player
from lobby.chat.models import Line, Room, unfinished_match_ids
from lobby.languages import active
from lobby.matches import deal
from lobby.matches.models import Match
from lobby.moderation import permissions
from lobby.moderation.facts import Facts

MAX_NOTE_LENGTH = 1000
TIME_WAS_UP = gettext_noop("Its time was up.")

# The first migration looks for these here.
in_two_weeks, new_invitation_code = access.in_two_weeks, access.new_invitation_code
Invitation = access.Invitation


class About(models.TextChoices):
    PLAYER = "player", pgettext_lazy("report", "Player")
    MESSAGE = "message", pgettext_lazy("report", "Message")
    MATCH = "match", pgettext_lazy("report", "Match")


class Complaint(models.TextChoices):
    ABUSE = "abuse", gettext_lazy("Abuse or harassment")
    SPAM = "spam", gettext_lazy("Spam")
    CHEATING = "cheating", gettext_lazy("Cheating")
    STALLING = "stalling", pgettext_lazy("complaint", "Stalling")
    NAME = "name", gettext_lazy("An offensive name")
    FAULT = "fault", gettext_lazy("The game went wrong")
    OTHER = "other", gettext_lazy("Something else")


class Outcome(models.TextChoices):
    OPEN = "open", pgettext_lazy("report", "Open")
    UPHELD = "upheld", pgettext_lazy("report", "Upheld")
    DISMISSED = "dismissed", pgettext_lazy("report", "Dismissed")


class ReportQuerySet(models.QuerySet["Report"]):
    def shown_to(self, staff: Player) -> "ReportQuerySet":
        """Staff see no report about themselves, nor from a match that they are playing.

        An operator to whom that match is left sees all but those of its spectators' room, and
        one about themselves if nobody else could settle it.
        """
        playing = unfinished_match_ids(staff)
        own = self.filter(subject=staff).values_list("pk", "match") if staff.is_superuser else []
        judged = [pk for pk, match_id in own if permissions.is_own_judge(staff, match_id)]
        return (
            self.filter(~models.Q(subject=staff) | models.Q(pk__in=judged))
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
    def heading(self) -> str:
        if self.subject is None:
            return _("A match")
        name = str(self.subject)
        return _("A message by {name}", name=name) if self.about == About.MESSAGE else name

    @property
    def topic(self) -> Text:
        """As it stands in a sentence."""
        if self.subject is None:
            return plazy("a report about", "a match")
        if self.about == About.MESSAGE:
            return plazy("a report about", "a message by {name}", name=str(self.subject))
        return str(self.subject)


class AuditIsPermanent(Exception):
    pass


class AuditQuerySet(models.QuerySet["AuditEntry"]):
    def add(self, *, detail: Facts | str = "", **fields: Any) -> None:
        """A `detail` that is text holds only names."""
        facts = None if isinstance(detail, str) else msgspec.to_builtins(detail)
        with active.override(ENGLISH):
            self.create(detail=str(detail), facts=facts, **fields)

    def update(self, **fields: Any) -> NoReturn:
        raise AuditIsPermanent

    def delete(self) -> NoReturn:
        raise AuditIsPermanent


class AuditEntry(models.Model):
    at = models.DateTimeField("when", default=timezone.now, db_index=True)
    actor = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    """None is the site itself, as when a ban runs out."""
    action = models.CharField(max_length=60)
    """In English, which is its id in the catalogue."""
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    match_id = models.CharField(max_length=deal.ID_LENGTH, blank=True, db_index=True)
    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="+")
    detail = models.TextField(blank=True)
    """What a search looks through. It is shown only where there are no `facts`."""
    facts = models.JSONField(null=True)
    reason = models.CharField(max_length=MAX_REASON_LENGTH)
    is_own_match = models.BooleanField("in their own match", default=False)
    """The actor had a seat in the match, which no other moderator was free to deal with."""

    objects: ClassVar[Any] = AuditQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "audit log"
        default_permissions = ["view"]

    def __str__(self) -> str:
        return _(self.action)

    def save(self, **options: Any) -> None:
        if self.pk is not None:
            raise AuditIsPermanent
        super().save(**options)

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        raise AuditIsPermanent

    @property
    def detail_in_words(self) -> str:
        return str(msgspec.convert(self.facts, Facts)) if self.facts else self.detail

    @property
    def reason_in_words(self) -> str:
        """The site's own reason is translated, and one that staff typed is not."""
        return (
            _(TIME_WAS_UP) if (self.actor_id, self.reason) == (None, TIME_WAS_UP) else self.reason
        )

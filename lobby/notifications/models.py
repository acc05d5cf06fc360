import re
from typing import Any, ClassVar, Self
from urllib.parse import urlsplit

from django.db import models
from django.db.models import Exists, OuterRef, Q, Subquery
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.core.i18n import Message, Text, _
from lobby.accounts import names
from lobby.accounts.models import Player
from lobby.chat.models import Line
from lobby.matches.models import Match, Pace, Seat, Status
from lobby.notifications import blanks
from lobby.notifications.quiet import QuietHours

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Kind(models.TextChoices):
    YOUR_TURN = "your-turn", gettext_lazy("It is your turn")
    TIME_IS_SHORT = "time-is-short", gettext_lazy("Your time is short")
    OFFER = "offer", gettext_lazy("An offer waits for you")
    REQUEST = "request", gettext_lazy("The other players ask or answer")
    MOVED_FOR_YOU = "moved-for-you", gettext_lazy("A move was made for you")
    MATCH_BEGAN = "match-began", gettext_lazy("A match began")
    MATCH_ENDED = "match-ended", gettext_lazy("A match ended")
    INVITATION = "invitation", gettext_lazy("You are invited")
    TOURNAMENT = "tournament", gettext_lazy("News of your tournaments")
    MENTION = "mention", gettext_lazy("You are mentioned in chat")
    CHAT = "chat", gettext_lazy("There is unread chat")
    ANNOUNCEMENT = "announcement", gettext_lazy("News for all members")
    STAFF = "staff", gettext_lazy("A message from the moderators")
    REPORT = "report", gettext_lazy("A report waits for the staff")


ABOUT_A_TURN = (Kind.YOUR_TURN, Kind.TIME_IS_SHORT)
ABOUT_CHAT = (Kind.MENTION, Kind.CHAT)


class Channel(models.TextChoices):
    MAIL = "mail", gettext_lazy("Email")
    PUSH = "push", gettext_lazy("Push")
    WEBHOOK = "webhook", gettext_lazy("Chat")


class Service(models.TextChoices):
    DISCORD = "discord", "Discord"
    SLACK = "slack", "Slack"
    NTFY = "ntfy", "ntfy"


class NoticeQuerySet(models.QuerySet["Notice"]):
    def current(self) -> Self:
        """Without what has been dealt with, so that dealing with it need write nothing here."""
        awaited = Seat.objects.waiting_for(OuterRef("player")).filter(match=OuterRef("match"))
        turn = awaited.filter(on_turn=True)
        same_turn = turn.filter(deadline__lt=OuterRef("deadline_before"))
        is_open = Q(Exists(turn), deadline_before=None) | Q(Exists(same_turn))
        unread = Line.objects.filter(pk=OuterRef("line")).unread_by(OuterRef("player"))
        return self.annotate(deadline=Subquery(turn.values("deadline"))).filter(
            ~Q(kind__in=ABOUT_A_TURN) | is_open,
            ~Q(kind=Kind.OFFER) | Q(Exists(awaited.filter(has_offer=True))),
            ~Q(kind__in=ABOUT_CHAT) | Q(Exists(unread)),
            ~Q(kind=Kind.INVITATION) | Q(match=None) | Q(match__status=Status.OPEN),
        )


class Notice(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind)
    message = models.TextField(default="")
    """A `Message` as JSON. A `JSONField` would escape the names that are searched for."""
    plain_text = models.TextField()
    """In place of a message, and the same in every language."""
    url = models.TextField(blank=True)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    line = models.ForeignKey(Line, models.CASCADE, null=True, related_name="+")
    """A notice of chat lasts while this line is unread, and neither hidden nor blocked."""
    created_at = models.DateTimeField(default=timezone.now)
    is_read = models.BooleanField(default=False)
    is_routed = models.BooleanField(default=False)
    """Whether it has been put in the player's outboxes."""
    deadline_before = models.DateTimeField(null=True)
    """A warning lapses when the deadline is no longer before this, as a later turn's is not."""

    objects: ClassVar[Any] = NoticeQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at", "-id"]

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        """In the reader's language and time zone."""
        if not self.message:
            return self.plain_text
        return str(blanks.rewritten(blanks.decode(self.message), names.shown, only_names=True))

    def say(self, text: Text) -> None:
        if isinstance(text, Message):
            stored = blanks.rewritten(text, names.as_stored, only_names=True)
            self.message = blanks.encode(blanks.rewritten(stored, _without_controls))
        else:
            self.plain_text = _without_controls(text).strip()

    @property
    def is_about_a_turn(self) -> bool:
        return self.kind in ABOUT_A_TURN

    @property
    def is_live(self) -> bool:
        return self.match is not None and self.match.pace == Pace.LIVE


def _without_controls(text: str) -> str:
    return _CONTROLS.sub("", text)


def choice_of(channel: str, kind: str) -> str:
    return f"{channel}:{kind}"


def muted_at_first() -> list[str]:
    # Other people may read a chat channel, and one that members share would get each one's copy.
    return [choice_of(Channel.WEBHOOK, kind) for kind in (Kind.ANNOUNCEMENT, Kind.STAFF)]


class Preferences(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    muted = models.JSONField(default=muted_at_first)
    """Each pair of a channel and a kind that the player does not want, from `choice_of`."""
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Notice preferences of {self.player}"

    @classmethod
    def of(cls, player: Player) -> Self:
        preferences = cls.objects.filter(player=player).first() or cls()
        preferences.player = player
        return preferences

    def wants(self, channel: str, kind: str) -> bool:
        return choice_of(channel, kind) not in self.muted

    @property
    def quiet_hours(self) -> QuietHours | None:
        if self.quiet_from is None or self.quiet_until is None:
            return None
        return QuietHours(self.quiet_from, self.quiet_until, self.player.zone)


class Destination(models.Model):
    """A player's mailbox, device or webhook, with an outbox and retries of its own."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    channel = models.CharField(max_length=10, choices=Channel)
    address = models.TextField(blank=True)
    """A secret URL. Mail has none: it goes to the address that is confirmed when it is sent."""
    service = models.CharField(max_length=10, choices=Service, blank=True)
    browser = models.CharField(max_length=40, blank=True)
    system = models.CharField(max_length=40, blank=True)
    keys = models.JSONField(default=dict)
    added_at = models.DateTimeField(default=timezone.now)

    # With a constraint, a move that deletes a notice just as it is routed would fail.
    outbox = models.ManyToManyField(Notice, related_name="+", db_constraint=False)
    sent_at = models.DateTimeField(null=True)
    not_before = models.DateTimeField(null=True)
    """Set while a send is under way, and after one has failed."""
    failures = models.PositiveIntegerField(default=0)
    last_failure = models.TextField(blank=True)
    """A `Message` as JSON."""
    is_stopped = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "channel", "address"], name="one_destination_an_address"
            )
        ]

    def __str__(self) -> str:
        if self.channel != Channel.PUSH:
            return self.get_service_display() or self.get_channel_display()
        browser = self.browser or _("A browser")
        if self.system:
            return _("{browser} on {system}", browser=browser, system=self.system)
        return browser

    @property
    def problem(self) -> str:
        return str(blanks.decode(self.last_failure)) if self.last_failure else ""

    @property
    def hint(self) -> str:
        """Enough of the address to tell it from another, and too little to use it."""
        parts = urlsplit(self.address)
        return f"{parts.netloc}/…{parts.path[-3:]}"

from typing import Any, ClassVar

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from lobby.access.models import Block
from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player
from lobby.matches.models import OVER, Match, Seat

MAX_LENGTH = 500
MAX_KEY_LENGTH = 60


class Room(models.TextChoices):
    """The two rooms of a match."""

    TABLE = "table", pgettext_lazy("chat room", "Table")
    SPECTATORS = "spectators", pgettext_lazy("chat room", "Spectators")


def unfinished_match_ids(player: Player) -> Any:
    """The ids, as a subquery, of the matches whose spectators this player must not hear yet."""
    return Seat.objects.filter(player=player).exclude(match__status__in=OVER).values("match_id")


class LineQuerySet(models.QuerySet["Line"]):
    def in_room(self, key: str) -> "LineQuerySet":
        return self.filter(match=None, room=key)

    def readable_by(self, reader: Player | None) -> "LineQuerySet":
        """Without the spectators' room of any match that the reader is playing, staff or not."""
        if reader is None:
            return self
        return self.exclude(room=Room.SPECTATORS, match_id__in=unfinished_match_ids(reader))

    def unread_by(self, reader: int | OuterRef) -> "LineQuerySet":
        """What this player is shown but has yet to read, apart from what spectators have said."""
        inner = OuterRef(reader) if isinstance(reader, OuterRef) else reader
        marks = ReadMark.objects.filter(player=inner, up_to__gte=OuterRef("pk"))
        read_at_table = marks.filter(match=OuterRef("match"))
        read_in_room = marks.filter(match=None, room=OuterRef("room"))
        blocked = Block.objects.filter(blocker=inner, blocked=OuterRef("author"))
        shown = self.filter(~Exists(blocked), is_hidden=False).exclude(room=Room.SPECTATORS)
        return shown.filter(~Exists(read_at_table), ~Exists(read_in_room)).exclude(author=reader)


class Line(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+", db_index=False)
    room = models.CharField(max_length=MAX_KEY_LENGTH)
    """One of `Room`, or with no match the key of a `ChatRoom`."""
    author = models.ForeignKey(Player, models.CASCADE, related_name="+")
    text = models.CharField(max_length=MAX_LENGTH)
    said_at = models.DateTimeField(default=timezone.now)
    is_hidden = models.BooleanField(default=False)

    objects: ClassVar[Any] = LineQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["match", "-id"]),
            models.Index(fields=["room", "-id"], condition=Q(match=None), name="lines_of_a_room"),
        ]

    def __str__(self) -> str:
        return f"Line {self.pk}"


class ReadMark(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    room = models.CharField(max_length=MAX_KEY_LENGTH, blank=True)
    """Only with no match."""
    up_to = models.PositiveBigIntegerField()
    """The id of the last line that the player has read."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "match"], name="one_read_mark"),
            models.UniqueConstraint(
                fields=["player", "room"], condition=Q(match=None), name="one_read_mark_a_room"
            ),
        ]

    def __str__(self) -> str:
        return f"Read up to line {self.up_to}"


@receiver(guest_signed_in)
def keep_the_guests_lines(guest: Player, player: Player, **_: Any) -> None:
    Line.objects.filter(author=guest).update(author=player)
    own = ReadMark.objects.filter(player=player)
    has_own = own.filter(Q(match=OuterRef("match")) | Q(match=None, room=OuterRef("room")))
    ReadMark.objects.filter(~Exists(has_own), player=guest).update(player=player)

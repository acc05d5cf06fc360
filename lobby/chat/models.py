from typing import Any, ClassVar

from django.db import models
from django.db.models import Exists, OuterRef
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from lobby.access.models import Block
from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player
from lobby.matches.models import OVER, Match, Seat

MAX_LENGTH = 500


class Room(models.TextChoices):
    TABLE = "table", pgettext_lazy("chat room", "Table")
    SPECTATORS = "spectators", pgettext_lazy("chat room", "Spectators")


def unfinished_match_ids(player: Player) -> Any:
    """The ids, as a subquery, of the matches whose spectators this player must not hear yet."""
    return Seat.objects.filter(player=player).exclude(match__status__in=OVER).values("match_id")


class LineQuerySet(models.QuerySet["Line"]):
    def readable_by(self, reader: Player | None) -> "LineQuerySet":
        """Without the spectators' room of any match that the reader is playing, staff or not."""
        if reader is None:
            return self
        return self.exclude(room=Room.SPECTATORS, match_id__in=unfinished_match_ids(reader))

    def unread_by(self, reader: int | OuterRef) -> "LineQuerySet":
        """What others have said at the table, and this player is shown but has yet to read."""
        inner = OuterRef(reader) if isinstance(reader, OuterRef) else reader
        read = ReadMark.objects.filter(
            player=inner, match=OuterRef("match"), up_to__gte=OuterRef("pk")
        )
        blocked = Block.objects.filter(blocker=inner, blocked=OuterRef("author"))
        shown = self.filter(~Exists(blocked), room=Room.TABLE, is_hidden=False)
        return shown.filter(~Exists(read)).exclude(author=reader)


class Line(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    room = models.CharField(max_length=10, choices=Room)
    author = models.ForeignKey(Player, models.CASCADE, related_name="+")
    text = models.CharField(max_length=MAX_LENGTH)
    said_at = models.DateTimeField(default=timezone.now)
    is_hidden = models.BooleanField(default=False)

    objects: ClassVar[Any] = LineQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["match", "-id"])]

    def __str__(self) -> str:
        return f"Line {self.pk}"


class ReadMark(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    up_to = models.PositiveBigIntegerField()
    """The id of the last line that the player has read."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "match"], name="one_read_mark")]

    def __str__(self) -> str:
        return f"Read up to line {self.up_to}"


@receiver(guest_signed_in)
def keep_the_guests_lines(guest: Player, player: Player, **_: Any) -> None:
    Line.objects.filter(author=guest).update(author=player)
    has_own = ReadMark.objects.filter(player=player).values("match")
    ReadMark.objects.filter(player=guest).exclude(match__in=has_own).update(player=player)

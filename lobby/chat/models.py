from typing import Any, ClassVar

from django.db import models
from django.dispatch import receiver
from django.utils import timezone

from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player
from lobby.matches.models import OVER, Match, Seat

MAX_LENGTH = 500


class Room(models.TextChoices):
    TABLE = "table"
    SPECTATORS = "spectators"


def unfinished_match_ids(player: Player) -> Any:
    """The ids, as a subquery, of the matches whose spectators this player must not hear yet."""
    return Seat.objects.filter(player=player).exclude(match__status__in=OVER).values("match_id")


class LineQuerySet(models.QuerySet["Line"]):
    def readable_by(self, reader: Player | None) -> "LineQuerySet":
        """Without the spectators' room of any match that the reader is playing, staff or not."""
        if reader is None:
            return self
        return self.exclude(room=Room.SPECTATORS, match_id__in=unfinished_match_ids(reader))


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


@receiver(guest_signed_in)
def keep_the_guests_lines(guest: Player, player: Player, **_: Any) -> None:
    Line.objects.filter(author=guest).update(author=player)

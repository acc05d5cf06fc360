from typing import Any

from django.db import models
from django.dispatch import receiver

from lobby.accounts.models import Player
from lobby.matches.models import Seat
from lobby.matches.signals import seat_changed_hands

MAX_LENGTH = 5000


class Note(models.Model):
    """It belongs to the seat, and so follows a guest who signs up."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="note")
    text = models.TextField()

    def __str__(self) -> str:
        return f"Note of seat {self.seat_id}"


def notes_of(player: Player) -> models.QuerySet[Note]:
    return Note.objects.filter(seat__player=player)


@receiver(seat_changed_hands)
def keep_the_note_from_the_newcomer(seat: Seat, is_same_person: bool, **_: Any) -> None:
    if not is_same_person:
        Note.objects.filter(seat=seat).delete()

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.matches import deal
from lobby.matches.models import Match

MAX_NAME_LENGTH = 40


class Room(models.Model):
    """A game night. Its matches carry its id as their `evening`."""

    id = models.CharField(primary_key=True, max_length=deal.ID_LENGTH)
    """As with a private table, whoever knows it may look in."""
    organiser = models.ForeignKey(Player, models.CASCADE, related_name="rooms")
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    is_open = models.BooleanField(default=True)
    opened_at = models.DateTimeField(default=timezone.now)
    seatings = models.PositiveIntegerField(default=0)
    """How often tables were set. A form states it, so that a double click sets them once."""
    last_plan = models.JSONField(null=True)
    """The fields of the `Plan` by which those present were last split."""

    def __str__(self) -> str:
        return self.name or _("Game night")

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.pk])


class Attendee(models.Model):
    """One who has checked in, and so has asked to be seated."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="attendees")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attendances")
    from_page = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="checked_in_once")]

    def __str__(self) -> str:
        return str(self.player)


class RoomTable(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    """The first that was played at it. Its rematches stay at the same table."""

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"Table {self.number}"


class OptionSet(models.Model):
    """A table's options, kept under a name."""

    owner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="option_sets")
    """None for one that the staff keep for all."""
    game = models.CharField(max_length=40)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    values = models.JSONField()
    """The fields of a `TableForm`, as a browser posts them."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "game", "name"], name="one_own_set_a_name"),
            models.UniqueConstraint(
                fields=["game", "name"], condition=Q(owner=None), name="one_shared_set_a_name"
            ),
        ]

    def __str__(self) -> str:
        return self.name

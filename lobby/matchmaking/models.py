from django.db import models
from django.urls import reverse
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches import deal
from lobby.matches.models import Match, Pace


class SeekLock(models.Model):
    """One row. Whoever changes a seek holds its lock, so those who ask together see each other."""

    def __str__(self) -> str:
        return "Seek lock"


class Seek(models.Model):
    """A player's wish for a quick match."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="seeks")
    game = models.CharField(max_length=40)
    pace = models.CharField(max_length=10, choices=Pace)
    size = models.PositiveSmallIntegerField("seats")
    setup = models.JSONField(null=True)
    ticket = models.CharField(max_length=deal.ID_LENGTH, blank=True)
    word = models.CharField(max_length=deal.MAX_WORD_LENGTH, blank=True)

    asked_at = models.DateTimeField(default=timezone.now)
    good_until = models.DateTimeField()
    """It is not paired after this. The page of a live seek keeps moving it on."""
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    """Once it is paired, the seek stays a while, to lead its page to the table."""

    class Meta:
        ordering = ["asked_at", "pk"]

    def __str__(self) -> str:
        return f"Seek {self.pk}"

    def get_absolute_url(self) -> str:
        if self.match_id:
            return reverse("table", args=[self.match_id])
        return reverse("seek", args=[self.pk])

    @property
    def is_live(self) -> bool:
        return self.pace == Pace.LIVE


class Challenge(models.Model):
    """A seat at a private table, kept for one player. It goes when they sit down."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    challenger = models.ForeignKey(Player, models.CASCADE, related_name="+")
    challenged = models.ForeignKey(Player, models.CASCADE, related_name="+")
    is_declined = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.pk])

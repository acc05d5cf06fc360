from django.db import models
from django.utils import timezone

from lobby.accounts.models import Player

MAX_LABEL_LENGTH = 40


class Token(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=MAX_LABEL_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    """SHA-256 of the token. With 256 random bits behind it, a slow hash would add nothing."""
    made_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-made_at"]

    def __str__(self) -> str:
        return self.label

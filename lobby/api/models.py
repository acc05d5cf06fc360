from typing import Any

from django.db import models
from django.dispatch import receiver
from django.utils import timezone

from lobby.accounts.models import Player, password_replaced, player_banned

MAX_LABEL_LENGTH = 40


class Token(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=MAX_LABEL_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    """SHA-256 of the token. With 256 random bits behind it, a slow hash would add nothing."""
    is_read_only = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-made_at"]

    def __str__(self) -> str:
        return self.label


class Ownership(models.Model):
    """Whom a bot's account names as its owner."""

    bot = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    owner = models.ForeignKey(Player, models.CASCADE, related_name="+")
    is_agreed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Owner of player {self.pk}"


@receiver([password_replaced, player_banned])
def end_the_tokens(player: Player, **_: Any) -> None:
    """Whoever knew the old password could have made one, and a lifted ban would revive them."""
    player.tokens.all().delete()

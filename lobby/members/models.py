from django.db import models
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches.models import Match


class Unlisted(models.Model):
    """A member who stays out of the list, and of who is here."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Unlisted {self.pk}"


class Follow(models.Model):
    follower = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    followed = models.ForeignKey(Player, models.CASCADE, related_name="follows_received")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["follower", "followed"], name="one_follow")]

    def __str__(self) -> str:
        return f"Follow {self.pk}"


class TableInvitation(models.Model):
    """It stands only while the match keeps a seat for the invitee."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    inviter = models.ForeignKey(Player, models.CASCADE, related_name="+")
    invitee = models.ForeignKey(Player, models.CASCADE, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "invitee"], name="one_table_invitation")
        ]

    def __str__(self) -> str:
        return f"Table invitation {self.pk}"

from django.db import models
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches.models import Match


class Kind(models.TextChoices):
    YOUR_TURN = "your-turn", "It is your turn"
    TIME_IS_SHORT = "time-is-short", "Your time is short"
    MOVED_FOR_YOU = "moved-for-you", "A move was made for you"
    MATCH_BEGAN = "match-began", "A match began"
    MATCH_ENDED = "match-ended", "A match ended"
    INVITATION = "invitation", "You are invited"
    STAFF = "staff", "A message from the moderators"


class Notice(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind)
    text = models.TextField()
    url = models.TextField(blank=True)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text

from django.db import models

from lobby.accounts.models import Player


class Holiday(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="holidays")
    began_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.player} from {self.began_at:%Y-%m-%d} to {self.ends_at:%Y-%m-%d}"

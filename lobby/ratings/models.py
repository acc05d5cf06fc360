"""Change these only through `lobby.ratings.ledger`."""

from django.db import models

from lobby.accounts.models import Player
from lobby.matches.models import Match
from lobby.ratings.skill import FIRST_MU, FIRST_SIGMA, SETTLED_SIGMA, Shift, Skill, points


class Rating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=40)
    mu = models.FloatField(default=FIRST_MU)
    sigma = models.FloatField(default=FIRST_SIGMA)
    played = models.PositiveIntegerField(default=0)
    has_varied_opponents = models.BooleanField(default=False)
    """A leaderboard needs it. `leaderboards.review` keeps it."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_rating_a_game")]
        indexes = [models.Index(fields=["game", "-mu"])]

    def __str__(self) -> str:
        return f"{self.points}{'?' if self.is_provisional else ''}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def points(self) -> int:
        return points(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.sigma > SETTLED_SIGMA


class Adjustment(models.Model):
    """What one match did to one rating."""

    rating = models.ForeignKey(Rating, models.CASCADE, related_name="adjustments")
    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    mu_shift = models.FloatField()
    precision_shift = models.FloatField()
    made_at = models.DateTimeField()
    """When the match ended."""
    is_stale = models.BooleanField(default=False)
    """An earlier adjustment has changed since this one was worked out."""

    points_before = models.IntegerField()
    points_after = models.IntegerField()
    is_provisional = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "rating"], name="one_adjustment_a_match")
        ]
        indexes = [
            models.Index(fields=["rating", "made_at"], name="adjustments_in_order"),
            models.Index(
                fields=["made_at", "id"],
                condition=models.Q(is_stale=True),
                name="stale_adjustments",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.gain:+}".replace("-", "−") if self.gain else "±0"

    @property
    def shift(self) -> Shift:
        return Shift(self.mu_shift, self.precision_shift)

    @property
    def gain(self) -> int:
        return self.points_after - self.points_before

    def record(self, before: Skill, shift: Shift) -> None:
        after = before + shift
        self.mu_shift, self.precision_shift = shift.mu, shift.precision
        self.points_before, self.points_after = points(before.mu), points(after.mu)
        self.is_provisional, self.is_stale = after.sigma > SETTLED_SIGMA, False
        self.save()

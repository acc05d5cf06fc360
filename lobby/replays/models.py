from functools import cached_property

import msgspec
from django.db import models

from games.core.review import Review


class Upload(models.Model):
    """A record that somebody brought. It is no match: it has no players and nothing counts it."""

    id = models.CharField(primary_key=True, max_length=32)
    """Random, and all that guards it."""
    packed = models.BinaryField()
    length = models.PositiveIntegerField("moves")
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Upload {self.pk}"


class StoredReview(models.Model):
    """It names no player, and is shown to whoever may see the match's replay."""

    match = models.OneToOneField(
        "matches.Match", models.CASCADE, primary_key=True, related_name="+"
    )
    data = models.TextField(blank=True)
    """A `games.core.review.Review` as JSON, once the first step is done."""
    has_failed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Review of {self.pk}"

    @cached_property
    def review(self) -> Review | None:
        return msgspec.json.decode(self.data, type=Review) if self.data else None

    @property
    def is_done(self) -> bool:
        return self.review is not None and self.review.is_done

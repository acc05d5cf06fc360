from django.db import models


class Upload(models.Model):
    """A record that somebody brought. It is no match: it has no players and nothing counts it."""

    id = models.CharField(primary_key=True, max_length=32)
    """Random, and all that guards it."""
    packed = models.BinaryField()
    length = models.PositiveIntegerField("moves")
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Upload {self.pk}"

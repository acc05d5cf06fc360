from datetime import datetime, timedelta

from django.db import models

LONGEST_GAP = timedelta(seconds=3)
"""Between two heartbeats. More than this, either way, is a jump."""


class Job(models.Model):
    """Something to do at a time. There is at most one of a kind for a subject."""

    kind = models.CharField(max_length=40)
    subject = models.CharField(max_length=100)
    due_at = models.DateTimeField(db_index=True)
    claim = models.CharField(max_length=32, blank=True)
    """Set by the worker that has it, and cleared by scheduling it anew."""
    attempts = models.PositiveIntegerField(default=0)
    has_date = models.BooleanField(default=True)
    """Whether it waits for a date. If not, it moves with a clock that is set back."""
    account = models.BigIntegerField(default=0)
    """The id of the player whose share of the lane it takes, or 0 for the site's."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["kind", "subject"], name="one_job_a_subject")
        ]
        indexes = [models.Index(fields=["kind", "due_at"], name="next_job_of_a_kind")]

    def __str__(self) -> str:
        return f"{self.kind} for {self.subject}"


class HeartbeatQuerySet(models.QuerySet["Heartbeat"]):
    def near(self, now: datetime) -> "HeartbeatQuerySet":
        return self.filter(at__range=(now - LONGEST_GAP, now + LONGEST_GAP))


class Heartbeat(models.Model):
    """One row: the last moment at which some process was known to be serving."""

    at = models.DateTimeField()
    beats = models.BigIntegerField(default=0)
    """Tells which of two copies of a site has run for longer, whatever the clock did."""

    objects = HeartbeatQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Serving at {self.at}"


class Restore(models.Model):
    """The site was put back to a backup, and may have forgotten what it did after that."""

    at = models.DateTimeField()
    kept_passwords = models.BooleanField(default=False)
    """Whether those that were changed after the backup were carried over."""

    def __str__(self) -> str:
        return f"Restored at {self.at}"

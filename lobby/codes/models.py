from django.db import models
from django.urls import resolve

from lobby.accounts.models import Player
from lobby.codes import spelling
from lobby.matches.models import Seat


class Code(models.Model):
    """It outlives what it leads to, so that it never comes to mean something else."""

    text = models.CharField(primary_key=True, max_length=12)
    path = models.CharField(max_length=200, unique=True)

    def __str__(self) -> str:
        return self.text

    @property
    def match_id(self) -> str:
        """Empty unless it leads to a table."""
        route = resolve(self.path)
        return str(route.kwargs["match_id"]) if route.view_name == "table" else ""


def code_for(path: str) -> str:
    """The code that leads to this page of the site. The first call makes it."""
    while not (code := Code.objects.filter(path=path).first()):
        Code.objects.bulk_create([Code(spelling.random_code(), path)], ignore_conflicts=True)
    return code.text


class Recovery(models.Model):
    """A guest's seat has moved to another device. It is kept so that all at the table are told."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    former = models.ForeignKey(Player, models.CASCADE, related_name="+")
    allowed_by = models.ForeignKey(Player, models.CASCADE, related_name="+")
    version = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Recovery {self.pk}"

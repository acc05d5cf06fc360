from django.db import models
from django.urls import resolve

from lobby.codes import spelling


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

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy


class Icon(models.Model):
    """The logo at one size. In the database, so that backups and every process have it."""

    name = models.CharField(max_length=20, primary_key=True)
    png = models.BinaryField()

    def __str__(self) -> str:
        return self.name


class Page(models.Model):
    title = models.CharField(max_length=60)
    slug = models.SlugField(max_length=60, unique=True, allow_unicode=True)
    text = models.TextField()
    """Markdown."""
    is_public = models.BooleanField(
        default=False,
        help_text=gettext_lazy(
            "Visitors can read it even on a members-only site, as an imprint or a privacy "
            "notice needs."
        ),
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("club_page", args=[self.slug])


class Announcement(models.Model):
    """A notice to all members. The audit log says who sent it."""

    key = models.CharField(max_length=64, unique=True)
    """The same for a form that is sent twice."""
    text = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now)
    last_told = models.PositiveBigIntegerField(default=0)
    """Members are told in the order of their ids, and this is the last so far."""
    told = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return Truncator(" ".join(self.text.split())).chars(200)


def new_token() -> str:
    return secrets.token_hex(20)


class SetupLink(models.Model):
    """One row, while the site has no operator."""

    token = models.CharField(max_length=40, default=new_token)

    def __str__(self) -> str:
        return "Setup link"

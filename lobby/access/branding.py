"""The site's name, logo and colour. Templates have `{% branding as brand %}`, and pages `brand`."""

from dataclasses import dataclass
from email.headerregistry import Address
from email.utils import parseaddr

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError, transaction
from django.templatetags.static import static
from django.urls import reverse

from lobby.access import palette
from lobby.access.models import Branding

BRANDING_ID = 1
SOFTWARE = "Tabletop"
CACHE_KEY = "branding"
CACHED_FOR_SECONDS = 60
"""A change holds at once. This is for one that went round `publish`, as a restore does."""


@dataclass(frozen=True)
class Brand:
    own_name: str = ""
    accent: str = ""
    logo_version: str = ""
    welcome: str = ""

    @property
    def name(self) -> str:
        return self.own_name or SOFTWARE

    @property
    def mark(self) -> str:
        """The address of the logo, at a size for the top bar."""
        return self.icon("mark") if self.logo_version else static("img/icon.svg")

    def icon(self, name: str) -> str:
        """The address of one of the installed app's icons, such as `icon-192`."""
        if self.logo_version:
            return reverse("club_icon", args=[self.logo_version, name])
        return static(f"img/app/{name}.png")

    @property
    def touch_icon(self) -> str:
        return self.icon("touch-180")

    @property
    def mail_logo(self) -> str:
        return f"{settings.SITE_URL}{self.mark}" if self.logo_version else ""

    @property
    def palette(self) -> palette.Palette:
        return palette.of(self.accent)

    @property
    def sender(self) -> str:
        """For a mail's From header."""
        name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
        user, _, domain = address.rpartition("@")
        return str(Address(self.own_name or name, user, domain))

    def subject(self, text: str) -> str:
        return f"[{self.name}] {text}"


def current() -> Brand:
    """From the cache, which all processes share."""
    fields = cache.get(CACHE_KEY)
    if fields is None:
        try:
            fields = _fields(stored())
        except DatabaseError:  # The page that reports this failure has a name too.
            return Brand()
        cache.add(CACHE_KEY, fields, CACHED_FOR_SECONDS)  # Not over what was published meanwhile.
    return Brand(**fields)


def stored() -> Branding:
    return Branding.objects.filter(pk=BRANDING_ID).first() or Branding(pk=BRANDING_ID)


def publish(row: Branding) -> None:
    row.save()
    transaction.on_commit(lambda: cache.set(CACHE_KEY, _fields(row), CACHED_FOR_SECONDS))


def _fields(row: Branding) -> dict[str, str]:
    return {
        "own_name": row.name,
        "accent": row.accent,
        "logo_version": row.logo_version,
        "welcome": row.welcome,
    }

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from babel import negotiate_locale
from django.conf import settings
from django.utils import translation

import games
from games.core import catalogues
from games.core.catalogues import ENGLISH

LONGEST_HEADER = 500
_RANGE = re.compile(r"\s*(?P<tag>[a-z0-9_-]+)\s*(?:;\s*q=(?P<q>[01](?:\.[0-9]*)?))?\s*")


@cache
def available() -> list[str]:
    return catalogues.languages()


def offered(code: str | None) -> str:
    """A stored or posted language, or the site's own if it has no such catalogue."""
    return code if code and code in available() else settings.DEFAULT_LANGUAGE


def asked_for(accept_language: str) -> str | None:
    """The best that the site has of those in a browser's header."""
    ranges = map(_RANGE.fullmatch, accept_language[:LONGEST_HEADER].lower().split(","))
    weights = {it["tag"].replace("-", "_"): float(it["q"] or 1) for it in ranges if it}
    codes = {code.lower(): code for code in available() if weights.get(code.lower()) != 0}
    for code in list(codes.values()):  # pt_BR will do for a reader of pt.
        codes.setdefault(code.partition("_")[0], code)
    wanted = sorted(filter(weights.get, weights), key=weights.__getitem__, reverse=True)
    return codes.get(negotiate_locale(wanted, codes, aliases={}) or "")


@contextmanager
def override(code: str) -> Iterator[None]:
    """All text made inside the block is in this language."""
    with games.language(code), translation.override(_for_django(code)):
        yield


@cache
def _for_django(code: str) -> str:
    """Django reads only compiled catalogues, so each is written out before its first use."""
    if code == ENGLISH:
        return settings.LANGUAGE_CODE
    folder = Path(settings.LOCALE_PATHS[0], code, "LC_MESSAGES")
    folder.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=folder, delete=False) as file:
        file.write(catalogues.compiled(code).mo)
    Path(file.name).replace(folder / "django.mo")  # Other processes may be reading it.
    return translation.to_language(code)

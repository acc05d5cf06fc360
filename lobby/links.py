"""Links for another device than the one that asks."""

from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def shareable(request: HttpRequest, path: str) -> str:
    """A browser on the server itself says "localhost", which to a phone means the phone."""
    link = request.build_absolute_uri(path)
    return settings.SITE_URL + path if is_local(link) and not is_local(settings.SITE_URL) else link


def is_local(link: str) -> bool:
    return urlsplit(link).hostname in _THIS_MACHINE


def qr_code(link: str) -> SafeString:
    """An SVG that fills the element around it."""
    return SafeString(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", lineclass=None))

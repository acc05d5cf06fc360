"""Looks codes up, and limits the wrong ones.

A whole club can share an address, so its allowance is wide and each browser has a small share.
"""

import hashlib
import math
import time
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from games.core.i18n import _, lazy
from lobby.codes import spelling
from lobby.codes.models import Code
from lobby.refusals import NotFound, TooFast

MINUTES = 10
WRONG_FROM_A_BROWSER = 10
WRONG_FROM_AN_ADDRESS = 100
_TOO_MANY = lazy(
    "Too many wrong codes: the limit is {count} in {minutes} minutes. Wait, or ask for the link.",
    minutes=MINUTES,
)


def look_up(request: HttpRequest, typed: str) -> Code:
    """Past a limit the right code is refused too, or guessing could simply go on."""
    seconds, address = MINUTES * 60, _address(request)
    period, elapsed = divmod(time.time(), seconds)
    allowances = {f"codes:{period}:{address}": WRONG_FROM_AN_ADDRESS}
    if browser := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        allowances[f"codes:{period}:{_digest(browser)}"] = WRONG_FROM_A_BROWSER
    for key, limit in allowances.items():
        if cache.get(key, 0) >= limit:
            raise TooFast(_TOO_MANY.format(count=limit), math.ceil(seconds - elapsed))

    text = spelling.read(typed)
    if code := Code.objects.filter(pk=text).first():
        return code
    # The same mistake again, from a reload, a neighbour or a chat app's preview, is no new guess.
    if cache.add(f"codes:{period}:{address}:{_digest(text)}", 1, seconds):
        for key in allowances:
            cache.add(key, 0, seconds)
            with suppress(ValueError):  # It expired between the two calls.
                cache.incr(key)
    raise NotFound(_("Nothing here has that code. Check it, and try again."))


def _address(request: HttpRequest) -> str:
    """One connection to the internet has a whole IPv6 network to choose from."""
    address: str = request.META["REMOTE_ADDR"]
    with suppress(ValueError):
        if isinstance(parsed := ip_address(address), IPv6Address) and not parsed.ipv4_mapped:
            return str(ip_network((parsed, 64), strict=False))
    return address


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()

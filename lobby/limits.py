"""The sizes and rates past which the site refuses."""

import math
import re
import time
import zlib
from typing import TypeVar

import msgspec
from django.core.cache import cache
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent

from games.core.i18n import Message, _, lazy
from games.core.words import figure
from lobby.refusals import Malformed, TooFast, TooLarge

T = TypeVar("T")

MAX_MESSAGE_BYTES = 64 * 1024
MAX_NESTING = 20
MAX_BODY_BYTES = 6_000_000  # A record of 5 MB, and the form around it.
MAX_FORM_FIELDS = 1000
MAX_FORM_FILES = 100
MAX_OPEN_TABLES = 50

BODY_TOO_LARGE = lazy("A request can be at most {size} MB.", size=MAX_BODY_BYTES // 1_000_000)

_JSON_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def form_limit_behind(error: Exception) -> str | None:
    """The words for an error that Django raises as it reads a request."""
    match error:
        case RequestDataTooBig():
            return str(BODY_TOO_LARGE)
        case TooManyFieldsSent():
            most = figure(MAX_FORM_FIELDS)
            return _("A form or an address can have at most {most} fields.", most=most)
        case TooManyFilesSent():
            return _("A form can have at most {most} files.", most=MAX_FORM_FILES)
    return None


def spend(refusal: Message, who: object, limit: int, seconds: int = 1) -> None:
    """Count one more against an allowance, which its refusal names. `{count}` is the limit."""
    now = time.time()
    period = int(now // seconds)
    key = f"rate:{zlib.crc32(refusal.text.encode())}:{who}:{period}"
    try:
        count = 1 if cache.add(key, 1, timeout=seconds + 1) else cache.incr(key)
    except ValueError:  # It expired between the two calls.
        count = 1
    if count > limit:
        wait = math.ceil((period + 1) * seconds - now)
        raise TooFast(refusal.format(count=limit), wait)


def check_nesting(data: bytes) -> None:
    if data.count(b"[") + data.count(b"{") <= MAX_NESTING:
        return
    depth = 0
    for token in _JSON_STRING_OR_BRACKET.finditer(data):
        depth += (token[0] in b"[{") - (token[0] in b"]}")
        if depth > MAX_NESTING:
            raise Malformed(_("JSON can be nested at most {most} deep.", most=MAX_NESTING))


def read_message(data: str | bytes, form: type[T]) -> T:
    """Decode a socket message or a JSON body."""
    raw = data.encode(errors="replace") if isinstance(data, str) else data
    if len(raw) > MAX_MESSAGE_BYTES:
        raise TooLarge(_("A message can be at most {size} KiB.", size=MAX_MESSAGE_BYTES // 1024))
    check_nesting(raw)
    try:
        return msgspec.json.decode(raw.removeprefix(b"\xef\xbb\xbf"), type=form)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed(_("That message cannot be read: {why}.", why=error)) from error

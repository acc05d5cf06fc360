"""What people type, made safe to store and to show on one line."""

import re
import unicodedata

# Control characters, and the marks that would reorder the text around a line.
_UNWANTED = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def one_line(text: str) -> str:
    """Empty if nothing in it can be seen."""
    line = " ".join(_UNWANTED.sub("", text).split())
    return line if any(unicodedata.category(it) not in ("Cf", "Zs") for it in line) else ""


def whole_number(text: str, most_digits: int = 17) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= most_digits else None


def isolated(text: str) -> str:
    """For a name or a chat line within other text, which it could reorder if it runs right to left.

    This is HTML's `<bdi>` as characters, so it also works in titles, mail and notices.
    """
    if text.isascii() or not any(unicodedata.bidirectional(it) in _RIGHT_TO_LEFT for it in text):
        return text
    return f"{_ISOLATE}{text}{_END_ISOLATE}"


def unisolated(text: str) -> str:
    """For programs and addresses."""
    return text.replace(_ISOLATE, "").replace(_END_ISOLATE, "")

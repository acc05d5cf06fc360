"""Small pieces of English that refusals and logs share."""

import re
from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """ "1 card", "2 cards"."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def one(noun: object) -> str:
    """ "a 7", "an 8", "an ace", "a unit"."""
    takes_an = re.match(r"(?!unit)[aeiou]|8|1[18]$", str(noun).lower())
    return f"{'an' if takes_an else 'a'} {noun}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def ordinal(number: int) -> str:
    """ "1st", "2nd", "11th"."""
    is_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"

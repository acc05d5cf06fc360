"""Lists and numbers, as the reader's language writes them."""

from collections.abc import Iterable
from typing import Literal

from babel.lists import format_list
from babel.numbers import format_decimal

from games.core.i18n import cache_by_language, current_locale, plazy

_ORDINALS = {
    "one": plazy("ordinal", "{number}st"),
    "two": plazy("ordinal", "{number}nd"),
    "few": plazy("ordinal", "{number}rd"),
}
_OTHER_ORDINAL = plazy("ordinal", "{number}th")


def listed(items: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    texts = [str(item) for item in items]
    if len(texts) == 1:
        return texts[0]
    return format_list(texts, "or" if last == "or" else "standard", current_locale())


def ordinal(number: int) -> str:
    """ "1st", "2nd", "11th"."""
    form = current_locale().ordinal_form(number)
    return _ORDINALS.get(form, _OTHER_ORDINAL).format(number=number)


@cache_by_language
def figure(number: float) -> str:
    """ "50,000", "1.5"."""
    return format_decimal(number, locale=current_locale())

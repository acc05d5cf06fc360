"""Chances, as the reader's language writes them."""

from babel.numbers import format_decimal, format_percent

from games.core.i18n import current_locale


def percent(chance: float) -> str:
    return format_percent(chance, locale=current_locale())


def signed(points: int) -> str:
    pattern = "+0;\N{MINUS SIGN}0" if points else "0"
    return format_decimal(points, pattern, locale=current_locale())

"""Words that shedding games share."""

from games.core.i18n import ngettext, pgettext


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count)


def a_number(number: int) -> str:
    """Any card of that number, as a sentence's object: "a 7", "an 8"."""
    if number in (8, 11):
        return pgettext("accusative", "an {number}", number=number)
    return pgettext("accusative", "a {number}", number=number)


def not_held(wanted: str, *, is_one_card: bool) -> str:
    """Many languages deny "the 7 of hearts" and "a 7" in different ways."""
    if is_one_card:
        return pgettext("shedding", "You do not hold {card}.", card=wanted)
    return pgettext("shedding", "You do not hold {kind}.", kind=wanted)

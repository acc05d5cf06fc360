"""What the site's bots are called. Seats, records and the API hold the English name."""

import secrets
from collections.abc import Iterable

import games
from games.core.i18n import Text, lazy, plazy
from lobby.languages import active

_NAMES = {
    name.text: name
    for name in (
        plazy("a bot's name", "Badger"),
        plazy("a bot's name", "Falcon"),
        plazy("a bot's name", "Gecko"),
        plazy("a bot's name", "Heron"),
        plazy("a bot's name", "Ibex"),
        plazy("a bot's name", "Jackal"),
        plazy("a bot's name", "Lemur"),
        plazy("a bot's name", "Magpie"),
        plazy("a bot's name", "Marten"),
        plazy("a bot's name", "Newt"),
        plazy("a bot's name", "Otter"),
        plazy("a bot's name", "Puffin"),
        plazy("a bot's name", "Raven"),
        plazy("a bot's name", "Stoat"),
        plazy("a bot's name", "Tapir"),
        plazy("a bot's name", "Walrus"),
    )
}
KINDS = {
    "random": lazy("Random bot"),
    "casual": lazy("Casual bot"),
    "strong": lazy("Strong bot"),
    "expert": lazy("Expert bot"),
}
"""By level."""


def shown(name: str) -> Text:
    return _NAMES.get(name, name)


def kind(level: str) -> str:
    return str(KINDS.get(level, level))


def pick(taken: Iterable[str], *, by_lot: bool = True) -> str:
    """One that is nobody else's at the table, in any reader's language."""
    free, lowered = set(_NAMES), {name.lower() for name in taken}
    for code in active.available():
        with games.language(code):
            free -= {name for name in free if {name.lower(), str(_NAMES[name]).lower()} & lowered}
    return secrets.choice(sorted(free)) if by_lot else min(free)

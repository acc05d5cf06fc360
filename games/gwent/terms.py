"""The words for rows and kinds of card, and the order of names, in the reader's language."""

import unicodedata

from games.core.i18n import Message, plazy
from games.gwent.cards import Kind, RowName

ROW_WORDS: dict[RowName, Message] = {
    "melee": plazy("gwent", "melee"),
    "ranged": plazy("gwent", "ranged"),
}
ROW_NOUNS: dict[RowName, Message] = {
    "melee": plazy("gwent", "melee row"),
    "ranged": plazy("gwent", "ranged row"),
}
KIND_WORDS: dict[Kind, Message] = {
    "leader": plazy("gwent", "leader"),
    "hero": plazy("gwent", "hero"),
    "unit": plazy("gwent", "unit"),
    "spell": plazy("gwent", "spell"),
    "token": plazy("gwent", "token"),
}


def alphabetical(name: str) -> str:
    """A key to sort by, which puts "Ä" with "A"."""
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

"""The words of a deck's list that are no card's name, in English and the reader's language."""

from games.core.i18n import Message, plazy
from games.core.vocabulary import forms

# Translators: each of these takes any number of words, parted by commas.
LEADER = plazy("typed in a deck list", "leader")
COUNT = plazy("typed in a deck list", "count, copies, quantity, qty, amount")
HEADING = plazy("typed in a deck list", "deck, cards, heroes, units, spells, name, cost, total")


def spellings(word: Message) -> list[str]:
    return [*word.text.split(", "), *forms(word)]

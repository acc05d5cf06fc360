"""The house rules that a table can choose."""

from math import ceil

from games.core.errors import SetupError
from games.core.options import Number, Options
from games.nou.cards import DECK

PLAYERS_PER_DECK = 3

OPTIONS = (
    Number("hand_size", "Cards dealt", "How many cards each player starts with.", 7, 3, 12),
    Number("decks", "Decks", "Unless you choose, one for every three players.", None, 1, 4),
)


def settle(options: Options, players: int) -> Options:
    decks = options["decks"] or ceil(players / PLAYERS_PER_DECK)
    if players * options["hand_size"] >= decks * len(DECK):
        raise SetupError(
            f"{decks * len(DECK)} cards are too few to deal {options['hand_size']} each to "
            f"{players} players and start the pile. Raise the option decks, or lower hand_size."
        )
    return {**options, "decks": decks}

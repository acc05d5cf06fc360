"""The house rules that a table can choose."""

from math import ceil

from games.core.errors import SetupError
from games.core.i18n import _, lazy, plazy
from games.core.options import Number, Options
from games.nou.cards import DECK

PLAYERS_PER_DECK = 3

OPTIONS = (
    Number(
        "hand_size", lazy("Cards dealt"), lazy("How many cards each player starts with."), 7, 3, 12
    ),
    Number(
        "decks",
        plazy("nou", "Decks"),
        lazy("Unless you choose, one for every three players."),
        None,
        1,
        4,
    ),
)


def settle(options: Options, players: int) -> Options:
    decks = options["decks"] or ceil(players / PLAYERS_PER_DECK)
    if players * options["hand_size"] >= decks * len(DECK):
        raise SetupError(
            _(
                "{cards} cards are too few to deal {hand_size} each to {players} players and "
                "start the pile. Raise the option decks, or lower hand_size.",
                cards=decks * len(DECK),
                hand_size=options["hand_size"],
                players=players,
            )
        )
    return {**options, "decks": decks}

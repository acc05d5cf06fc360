"""The deal, or a set position in its place."""

from games.core.chance import Chance
from games.core.errors import SetupError
from games.core.game import Opening
from games.core.i18n import _
from games.core.positions import read_position
from games.core.shedding.layout import Position, deal
from games.nou import notation
from games.nou.cards import DECK, PLAIN_RANKS, Card, Suit
from games.nou.state import State


class NouPosition(Position):
    suit: str | None = None


def start(opening: Opening, chance: Chance) -> State:
    players, named = opening.players, None
    hand_size, decks = opening.options["hand_size"], opening.options["decks"]
    if opening.position is None:
        cards = deal(DECK * decks, players, hand_size, lambda c: c.rank in PLAIN_RANKS, chance)
    else:
        position = read_position(opening.position, NouPosition)
        cards, named = position.lay_out(players, notation.find_card), position.suit
    top = cards["pile"][-1]
    suit = _last_suit(cards["pile"]) if named is None else notation.find_suit(named)
    if suit is None or top.suit not in (suit, None):
        raise SetupError(
            _("The position's suit must be the top card's, or the one that a B or C on top named.")
        )
    return State(
        **cards, rules_version=opening.rules_version, hand_size=hand_size, decks=decks, suit=suit
    )


def _last_suit(pile: list[Card]) -> Suit:
    """A B or C that a position gives no suit leaves in force the one beneath it."""
    return next((card.suit for card in reversed(pile) if card.suit), Suit.SPADES)

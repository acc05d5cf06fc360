"""A game of nou as it stands."""

from games.core.shedding.state import SheddingState
from games.nou.cards import Card, Suit

SPARE_TAKES = 2


class State(SheddingState[Card], kw_only=True):
    hand_size: int
    decks: int
    suit: Suit
    """The suit in force."""
    attack: int = 0
    """The cards that the seat on turn is attacked with."""
    attacker: int | None = None
    """The seat that sent the attack last."""
    taken: int = 0
    """The cards taken in this turn."""
    spare_takes: int = SPARE_TAKES
    """How many more may be taken while holding a legal card. Secret: it shows if one is held."""

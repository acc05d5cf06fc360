"""Computer players for Outbid. The legal moves come with the lowest card first."""

from collections.abc import Sequence

from games import Bot
from games.core.game import View
from outbid.state import PRIZES


class CasualBot(Bot):
    """Bids its highest card for any prize."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        return legal_moves[-1]


class StrongBot(Bot):
    """Bids as high in its hand as the prize is among the prizes."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        return legal_moves[PRIZES.index(view["prize"]) * len(legal_moves) // len(PRIZES)]

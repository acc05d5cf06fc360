"""Computer players for Outbid. The legal moves come with the lowest card first."""

from collections.abc import Sequence

from games import Bot
from outbid.state import PRIZES
from outbid.view import View


class CasualBot(Bot[View]):
    """Bids its highest card for any prize."""

    view_type = View

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        return legal_moves[-1]


class StrongBot(Bot[View]):
    """Bids as high in its hand as the prize is among the prizes."""

    view_type = View

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        assert view.prize is not None
        return legal_moves[PRIZES.index(view.prize) * len(legal_moves) // len(PRIZES)]

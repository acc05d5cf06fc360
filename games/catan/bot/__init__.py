"""Catan's computer players."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.core.game import View

_PREFERRED = (
    "build city",
    "build settlement",
    "buy",
    "play",
    "build road",
    "bank",
    "decline",
    "end",
)


class CasualBot(Bot):
    """Builds whatever it can."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        for start in _PREFERRED:
            if moves := [move for move in legal_moves if move.startswith(start)]:
                return self.chance.choice(moves)
        return self.chance.choice(legal_moves)


class StrongBot(CasualBot):
    pass

"""The computer players."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.core.game import View


class CasualBot(Bot):
    """Plays any card, and passes when the round is won or it is well ahead."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        seat = view["seat"]
        lead = view["scores"][seat] - view["scores"][1 - seat]
        can_rest = lead > 0 if view["passed"][1 - seat] else lead > 12 and not view["losses"][seat]
        plays = [move for move in legal_moves if move != "pass"]
        return "pass" if can_rest and "pass" in legal_moves else self.chance.choice(plays)


StrongBot = CasualBot

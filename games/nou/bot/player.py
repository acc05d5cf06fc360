"""What each level chooses."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.core.game import View
from games.nou.bot.planning import Planner
from games.nou.cards import Card
from games.nou.moves import BY_TEXT, Play


class CasualBot(Bot):
    """Lays any card that it can, and names the suit that it holds most of."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        suits = [Card(text).suit for text in view["hand"]]
        plays = _plays(legal_moves)
        card = self.chance.choice(list(dict.fromkeys(play.card for play in plays)))
        ways = (play for play in plays if play.card is card)
        return max(ways, key=lambda play: suits.count(play.names)).text


class StrongBot(Bot):
    """Lays the card that starts the best run."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        return Planner(view).best(_plays(legal_moves)).text


def _plays(legal_moves: Sequence[str]) -> list[Play]:
    return [move for text in legal_moves if isinstance(move := BY_TEXT[text], Play)]

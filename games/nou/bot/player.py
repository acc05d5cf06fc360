"""What each level chooses."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.nou.bot.planning import Planner
from games.nou.moves import BY_TEXT, Play
from games.nou.view import View


class CasualBot(Bot[View]):
    """Lays any card that it can, and names the suit that it holds most of."""

    view_type = View

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        suits = [card.suit for card in view.hand]
        plays = _plays(legal_moves)
        card = self.chance.choice(list(dict.fromkeys(play.card for play in plays)))
        ways = (play for play in plays if play.card is card)
        return max(ways, key=lambda play: suits.count(play.names)).text


class StrongBot(Bot[View]):
    """Lays the card that starts the best run."""

    view_type = View

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        return Planner(view).best(_plays(legal_moves)).text


def _plays(legal_moves: Sequence[str]) -> list[Play]:
    return [move for text in legal_moves if isinstance(move := BY_TEXT[text], Play)]

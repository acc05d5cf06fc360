"""What each level chooses."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.core.game import View
from games.whot.bot.planning import Planner
from games.whot.cards import Card
from games.whot.moves import BY_TEXT, Play


class CasualBot(Bot):
    """Lays any card that it can, asks for the shape that it holds most of, and says "last"."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        shapes = [Card(text).shape for text in view["hand"]]
        plays = _plays(legal_moves)
        card = self.chance.choice(list(dict.fromkeys(play.card for play in plays)))
        ways = (play for play in plays if play.card is card)
        return max(ways, key=lambda play: (play.last, shapes.count(play.request))).text


class StrongBot(Bot):
    """Lays the card that starts the best run."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        plays = _plays(legal_moves)
        announced = [play for play in plays if play.last]
        return Planner(view).best(announced or plays).text


def _plays(legal_moves: Sequence[str]) -> list[Play]:
    return [move for text in legal_moves if isinstance(move := BY_TEXT[text], Play)]

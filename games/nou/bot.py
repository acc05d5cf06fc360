"""Computer players for nou."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.core.game import View
from games.nou.cards import Card
from games.nou.moves import BY_TEXT, Play


class Casual(Bot):
    """Lays any card that it can, and names the suit that it holds most of."""

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        suits = [Card(text).suit for text in view["hand"]]
        plays = [move for text in legal_moves if isinstance(move := BY_TEXT[text], Play)]
        card = self.chance.choice(plays).card
        ways = (play for play in plays if play.card is card)
        return max(ways, key=lambda play: suits.count(play.names)).text

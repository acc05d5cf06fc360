"""What each level chooses."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.whot.bot.planning import Planner
from games.whot.bot.repetition import must_break_off
from games.whot.moves import BY_TEXT, MARKET, Play
from games.whot.view import View


class CasualBot(Bot[View]):
    """Lays any card that it can, doubled if it can, asks for its longest shape, and says "last"."""

    view_type = View

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        if must_break_off(view, legal_moves):
            return MARKET.text
        shapes = [card.shape for card in view.hand]
        plays = _plays(legal_moves)
        card = self.chance.choice(list(dict.fromkeys(play.card for play in plays)))
        ways = (play for play in plays if play.card is card)
        return max(
            ways, key=lambda play: (len(play.cards), play.last, shapes.count(play.request))
        ).text


class StrongBot(Bot[View]):
    """Lays the card that starts the best run."""

    view_type = View

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        if must_break_off(view, legal_moves):
            return MARKET.text
        plays = _plays(legal_moves)
        if any(play.last for play in plays):
            plays = [it for it in plays if it.last or len(view.hand) - len(it.cards) != 1]
        return Planner(view).best(plays).text


def _plays(legal_moves: Sequence[str]) -> list[Play]:
    return [move for text in legal_moves if isinstance(move := BY_TEXT[text], Play)]

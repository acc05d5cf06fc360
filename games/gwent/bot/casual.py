"""An opponent for a newcomer: it plays each card sensibly, but has no plan for its hand."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.core.game import View
from games.gwent.bot.appraisal import Appraisal
from games.gwent.bot.imagining import imagine
from games.gwent.bot.plays import options

_SAFE_LEAD = 15
_HOPELESS_LEAD = -20
_CARDS_TO_SAVE = 4
_SHORTLIST = 4


class CasualBot(Bot):
    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        wishes = ["keep"] if view["phase"] != "play" else self._turn(view)
        allowed = (move for move in wishes if move in legal_moves)
        return next(allowed, None) or self.chance.choice(legal_moves)

    def _turn(self, view: View) -> list[str]:
        if _would_pass(view):
            return ["pass"]
        ranked = sorted(options(Appraisal(imagine(view), 2, 2)), key=lambda option: -option.gain)
        shortlist = [str(option.move) for option in ranked[:_SHORTLIST]]
        self.chance.shuffle(shortlist)
        return shortlist


def _would_pass(view: View) -> bool:
    seat = view["seat"]
    lead = view["scores"][seat] - view["scores"][1 - seat]
    if view["passed"][1 - seat] and lead > 0:
        return True
    if view["losses"][seat]:
        return False
    return not _HOPELESS_LEAD < lead < _SAFE_LEAD or len(view["hand"]) <= _CARDS_TO_SAVE

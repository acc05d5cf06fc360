"""An opponent for a newcomer: it plays each card sensibly, but has no plan for its hand."""

from collections.abc import Sequence

from games.core.bots import Bot
from games.gwent.bot.appraisal import Appraisal
from games.gwent.bot.imagining import imagine
from games.gwent.bot.plays import options
from games.gwent.view import View

_CLEAR_LEAD = 15
_CARDS_TO_CATCH_UP = 2
_CARDS_TO_SAVE = 5
_SHORTLIST = 4


class CasualBot(Bot[View]):
    view_type = View

    def decide(self, view: View, legal_moves: Sequence[str]) -> str:
        wishes = ["keep"] if view.phase != "play" else self._turn(view)
        allowed = (move for move in wishes if move in legal_moves)
        return next(allowed, None) or self.chance.choice(legal_moves)

    def _turn(self, view: View) -> list[str]:
        lead = view.lead
        is_alone, must_win = view.passed[view.enemy], view.losses[view.ally] > 0
        turns = 1 if is_alone else len(view.hand) / 2
        ranked = sorted(options(Appraisal(imagine(view), turns, turns)), key=lambda o: -o.gain)
        if is_alone:
            within_reach = lead + sum(option.gain for option in ranked[:_CARDS_TO_CATCH_UP]) > 0
            plays_on = lead <= 0 and (must_win or within_reach)
            return [str(option.move) for option in ranked] if plays_on else ["pass"]
        if not must_win and (abs(lead) >= _CLEAR_LEAD or len(view.hand) <= _CARDS_TO_SAVE):
            return ["pass"]
        shortlist = [str(option.move) for option in ranked[:_SHORTLIST]]
        self.chance.shuffle(shortlist)
        return shortlist

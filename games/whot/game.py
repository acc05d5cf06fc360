"""Whot's declaration."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.game import History
from games.core.i18n import _, lazy
from games.core.shedding.game import SheddingGame
from games.whot import expert, legality, notation, opening, rules, view
from games.whot.bot import CasualBot, StrongBot
from games.whot.cards import total
from games.whot.events import EVENT_TYPES
from games.whot.moves import Move
from games.whot.options import OPTION_GROUPS, OPTIONS, PRESETS, settle
from games.whot.state import State
from games.whot.view import View


class Whot(SheddingGame[State, Move, View]):
    name = "whot"
    title = "Whot"
    blurb = lazy(
        "Nigeria's favourite card game: match the shape or the number, and empty your hand."
    )
    players = range(2, 9)
    options = OPTIONS
    option_groups = OPTION_GROUPS
    presets = PRESETS
    typed_words = notation.TYPED_WORDS
    secret_moves = ()

    state_type = State
    view_type = View
    event_types = EVENT_TYPES
    bots = {"casual": CasualBot, "strong": StrongBot}
    search = expert.WhotSearch

    settle = staticmethod(settle)
    start = staticmethod(opening.start)
    legal_moves = staticmethod(legality.legal_moves)
    parse = staticmethod(notation.parse)
    spell_out = staticmethod(notation.spell_out)
    refusal = staticmethod(legality.refusal)
    apply = staticmethod(rules.apply)
    leave = staticmethod(rules.leave)
    view = staticmethod(view.view)

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (total(state.hands[seat]),)

    def final_scores(self, view: View) -> tuple[str, list[int]]:
        if view.out is not None:
            losers = [seat for seat in view.out if seat not in view.left]
            survived = {seat: rounds for rounds, seat in enumerate(losers)}
            seats = range(len(view.hand_sizes))
            return _("Rounds survived"), [survived.get(seat, len(losers)) for seat in seats]
        if view.totals is None:  # The match was ended from outside, with no count.
            return super().final_scores(view)
        return _("Hand total"), [points or 0 for points in view.totals]

    def imagine(self, view: View, history: History, chance: Chance) -> Iterator[State]:
        return expert.imagine(view, self.read_history(history), self.rules_version, chance)

    def scramble(self, state: State, seat: int | None, chance: Chance) -> None:
        if state.over:  # The hands have been counted for all to see.
            chance.shuffle(state.stock)
        else:
            super().scramble(state, seat, chance)

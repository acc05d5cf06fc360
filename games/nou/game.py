"""nou's declaration."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.game import History
from games.core.i18n import lazy
from games.core.shedding.game import SheddingGame
from games.nou import expert, legality, notation, opening, rules, view
from games.nou.bot import CasualBot, StrongBot
from games.nou.events import EVENT_TYPES
from games.nou.moves import Move
from games.nou.options import OPTIONS, settle
from games.nou.state import SPARE_TAKES, State
from games.nou.view import View


class Nou(SheddingGame[State, Move, View]):
    name = "nou"
    title = "nou"
    blurb = lazy("A relative of Uno with ordinary cards: follow suit, attack, and empty your hand.")
    players = range(2, 11)
    options = OPTIONS
    typed_words = notation.TYPED_WORDS
    secret_moves = ()

    state_type = State
    view_type = View
    event_types = EVENT_TYPES
    bots = {"casual": CasualBot, "strong": StrongBot}
    search = expert.NouSearch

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
        return (len(state.hands[seat]),)

    def imagine(self, view: View, history: History, chance: Chance) -> Iterator[State]:
        return expert.imagine(view, self.read_history(history), self.rules_version, chance)

    def scramble(self, state: State, seat: int | None, chance: Chance) -> None:
        super().scramble(state, seat, chance)
        if seat != state.turn:
            spent = chance.below(min(state.taken, SPARE_TAKES) + 1)
            state.spare_takes = SPARE_TAKES - (spent if legality.can_play(state, state.turn) else 0)

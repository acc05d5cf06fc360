"""Gwent's declaration."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.game import Game, History
from games.core.i18n import Message, lazy, pgettext, plazy
from games.gwent import audit, legality, opening, rules, unseen, view
from games.gwent.bot import CasualBot, StrongBot
from games.gwent.bot.search import GwentSearch
from games.gwent.card_data import card_data
from games.gwent.catalogue import RULES_VERSION
from games.gwent.events import EVENT_TYPES
from games.gwent.moves import Move
from games.gwent.notation import parse_move, spell_out, typed_words
from games.gwent.state import State
from games.gwent.view import View


class Gwent(Game[State, Move, View]):
    name = "gwent"
    title = "Gwent"
    blurb = lazy("A duel of decks over three rounds. Spend no more cards than a round is worth.")
    rules_version = RULES_VERSION
    players = range(2, 3)
    spell_seconds = 60
    score_label = plazy("gwent", "Crowns")
    secret_moves = ("mulligan", "choose")

    state_type = State
    view_type = View
    event_types = EVENT_TYPES
    bots = {"casual": CasualBot, "strong": StrongBot}
    search = GwentSearch

    read_setup = staticmethod(opening.read_setup)
    start = staticmethod(opening.start)
    waiting_for = staticmethod(legality.waiting_for)
    legal_moves = staticmethod(legality.legal_moves)
    refusal = staticmethod(legality.refusal)
    apply = staticmethod(rules.apply)
    view = staticmethod(view.view)
    census = staticmethod(audit.census)
    known_census = staticmethod(audit.known_census)
    deck_sizes = staticmethod(audit.deck_sizes)
    scramble = staticmethod(audit.scramble)
    sample_setup = staticmethod(audit.sample_setup)
    spell_out = staticmethod(spell_out)
    cards = staticmethod(card_data)

    @property
    def typed_words(self) -> list[Message]:  # type: ignore[override]
        return typed_words()

    def parse(self, state: State, seat: int, text: str) -> Move:
        return parse_move(text)

    def imagine(self, view: View, history: History, chance: Chance) -> Iterator[State]:
        return unseen.imagine(view, self.read_history(history), chance)

    def leave(self, state: State, seat: int, chance: Chance) -> list[Event]:
        """A duel ends when either player leaves, so the field stays as it is."""
        return []

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (state.losses(seat),)

    def swing(self, view: View) -> tuple[str, list[int]]:
        return pgettext("gwent", "Strength"), list(view.scores)

    def scores(self, view: View) -> list[int]:
        return list(view.crowns)

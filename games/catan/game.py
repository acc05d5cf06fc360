"""Catan's declaration."""

from collections.abc import Iterator, Sequence

from games.catan import audit, notation, opening, orders, view
from games.catan.bot import CasualBot, StrongBot
from games.catan.events import EVENT_TYPES
from games.catan.expert import imagining
from games.catan.expert.search import CatanSearch
from games.catan.moves import Move
from games.catan.options import OPTIONS, PRESETS, settle
from games.catan.rules import gate, leaving, listing, offers, turns
from games.catan.state import State
from games.catan.typed_words import TYPED_WORDS
from games.catan.view import View
from games.core.chance import Chance
from games.core.errors import IllegalMove
from games.core.game import Game, History, Several
from games.core.i18n import lazy, plazy


class Catan(Game[State, Move, View]):
    name = "catan"
    title = lazy("Siedler of Catan")
    blurb = lazy("Settle an island, trade its harvest and build your way to the most points.")
    players = range(2, 7)
    default_players = 4
    spell_seconds = 90
    score_label = plazy("catan", "Points")
    options = OPTIONS
    presets = PRESETS
    typed_words = TYPED_WORDS
    secret_moves = ("discard",)

    state_type = State
    view_type = View
    event_types = EVENT_TYPES
    bots = {"casual": CasualBot, "strong": StrongBot}
    search = CatanSearch

    settle = staticmethod(settle)
    start = staticmethod(opening.start)
    waiting_for = staticmethod(turns.waiting_for)
    legal_moves = staticmethod(listing.legal_moves)
    retractions = staticmethod(offers.retractions)
    refusal = staticmethod(gate.refusal)
    apply = staticmethod(gate.apply)
    leave = staticmethod(leaving.leave)
    view = staticmethod(view.view)
    standing_orders = staticmethod(orders.standing_orders)
    census = staticmethod(audit.census)
    deck_sizes = staticmethod(audit.deck_sizes)
    scramble = staticmethod(audit.scramble)

    def must_act(self, state: State) -> list[int]:
        return [state.turn] if state.offer else turns.waiting_for(state)

    def offered_to(self, state: State) -> list[int]:
        unanswered = turns.waiting_for(state) if state.offer else []
        return [seat for seat in unanswered if seat != state.turn]

    def parse(self, state: State, seat: int, text: str) -> Move | Several[Move]:
        move = notation.parse(text, state.board.island)
        if not move.parts:
            return move
        # Judged whole, so that a refusal counts the cards in the hand and not those left halfway.
        if why := gate.refusal(state, seat, move):
            raise IllegalMove(why)
        return Several(move.parts)

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (0 if seat == state.winner else 1, -state.points(seat))

    def scores(self, view: View) -> list[int]:
        return list(view.points)

    def forced_move(self, view: View, legal_moves: Sequence[str]) -> str | None:
        """Never a lone `withdraw`, nor `end` where an unlisted offer may be yet to come."""
        if view.offer and view.seat in view.offer.retracted:
            return None  # They took back a `decline` in order to counter.
        if len(legal_moves) == 1 and legal_moves[0].startswith(("roll", "decline")):
            return legal_moves[0]
        return "end" if view.paired and list(legal_moves) == ["end"] else None

    def asks_others(self, move: str) -> bool:
        return move.startswith("offer ")

    def imagine(self, view: View, history: History, chance: Chance) -> Iterator[State]:
        return imagining.imagine(view, self.read_history(history), self.rules_version, chance)

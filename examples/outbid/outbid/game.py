"""Outbid's declaration."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from games import SetupError
from games.core.chance import Chance
from games.core.game import Game, History, Opening
from games.core.i18n import _, lazy, plazy
from games.core.options import Number
from outbid import moves, rules, view
from outbid.bot import CasualBot, StrongBot
from outbid.events import EVENT_TYPES
from outbid.state import CARDS, PRIZES, State
from outbid.view import View, imagine


class Outbid(Game[State, moves.Bid, View]):
    name = "outbid"
    title = "Outbid"
    blurb = lazy("Bid in secret for each purse of gold, and save your best cards for the best.")
    players = range(2, 5)
    options = (
        Number("rounds", lazy("Rounds"), lazy("Each player gets a card for each round."), 5, 3, 6),
    )
    score_label = lazy("Gold")
    typed_words = (plazy("typed in outbid", "bid"),)

    state_type = State
    view_type = View
    event_types = EVENT_TYPES
    bots = {"casual": CasualBot, "strong": StrongBot}

    waiting_for = staticmethod(rules.waiting_for)
    legal_moves = staticmethod(rules.legal_moves)
    parse = staticmethod(moves.parse)
    refusal = staticmethod(rules.refusal)
    apply = staticmethod(rules.apply)
    leave = staticmethod(rules.leave)
    scramble = staticmethod(view.scramble)
    view = staticmethod(view.view)

    def start(self, opening: Opening, chance: Chance) -> State:
        if opening.position is not None:
            raise SetupError(_("Outbid has no set positions."))
        cards, prizes, seats = list(CARDS), list(PRIZES), range(opening.players)
        rounds = range(opening.options["rounds"])
        chance.shuffle(cards)
        chance.shuffle(prizes)
        return State(
            players=opening.players,
            rules_version=opening.rules_version,
            hands=[sorted(cards.pop() for _round in rounds) for _seat in seats],
            bids=[None for _seat in seats],
            undealt=cards,
            spent=[],
            prizes=prizes,
            won=[[] for _seat in seats],
        )

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (-sum(state.won[seat]),)

    def scores(self, view: View) -> list[int]:
        return list(view.gold)

    def imagine(self, view: View, history: History, chance: Chance) -> Iterator[State]:
        return imagine(view, self.rules_version, chance)

    def deck_sizes(self, state: State) -> list[int]:
        return [len(state.prizes)]

    def census(self, state: State) -> Counter[int | str]:
        cards = chain(state.undealt, state.spent, filter(None, state.bids), *state.hands)
        return Counter([*cards, *(f"{gold} gold" for gold in chain(state.prizes, *state.won))])

"""Outbid's declaration."""

from collections import Counter
from itertools import chain

from games import SetupError
from games.core.chance import Chance
from games.core.game import Game, Opening, View
from games.core.options import Number
from outbid import moves, rules, view
from outbid.bot import CasualBot, StrongBot
from outbid.events import EVENT_TYPES
from outbid.state import CARDS, PRIZES, State


class Outbid(Game[State, moves.Bid]):
    name = "outbid"
    title = "Outbid"
    blurb = "Bid in secret for each purse of gold, and save your best cards for the best."
    players = range(2, 5)
    options = (Number("rounds", "Rounds", "Each player gets a card for each round.", 5, 3, 6),)
    score_label = "Gold"

    state_type = State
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
            raise SetupError("Outbid has no set positions.")
        cards, prizes, seats = list(CARDS), list(PRIZES), range(opening.players)
        chance.shuffle(cards)
        chance.shuffle(prizes)
        return State(
            players=opening.players,
            rules_version=opening.rules_version,
            hands=[sorted(cards.pop() for _ in range(opening.options["rounds"])) for _ in seats],
            bids=[None for _ in seats],
            undealt=cards,
            spent=[],
            prizes=prizes,
            won=[[] for _ in seats],
        )

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (-sum(state.won[seat]),)

    def scores(self, view: View) -> list[int]:
        return list(view["gold"])

    def census(self, state: State) -> Counter[int | str]:
        cards = chain(state.undealt, state.spent, filter(None, state.bids), *state.hands)
        return Counter([*cards, *(f"{gold} gold" for gold in chain(state.prizes, *state.won))])

"""Gwent, declared to the table."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from games.core.chance import Chance
from games.core.errors import SetupError
from games.core.events import Event
from games.core.game import Game, Opening, Setup, View
from games.gwent import legality, turns
from games.gwent.bot import CasualBot, StrongBot
from games.gwent.catalogue import RULES_VERSION, card_set
from games.gwent.deck_text import export_deck, legal_deck, starter_named
from games.gwent.decks import random_deck
from games.gwent.events import EVENT_TYPES
from games.gwent.moves import Move
from games.gwent.notation import parse_move
from games.gwent.opening import start
from games.gwent.state import State
from games.gwent.view import view


class Gwent(Game[State, Move]):
    name = "gwent"
    title = "Gwent"
    blurb = "A duel of decks over three rounds. Spend no more cards than a round is worth."
    rules_version = RULES_VERSION
    players = range(2, 3)
    spell_seconds = 60
    score_label = "Crowns"

    state_type = State
    event_types = EVENT_TYPES
    bots = {"casual": CasualBot, "strong": StrongBot}

    def read_setup(self, setup: Mapping[str, Any], rules_version: int) -> Setup:
        text = setup.get("deck")
        if list(setup) != ["deck"] or not isinstance(text, str):
            raise SetupError('A setup is {"deck": ...}, with a starter\'s name or a deck as text.')
        cards = card_set(rules_version)
        return {"deck": starter_named(text, cards) or export_deck(legal_deck(text, cards), cards)}

    def start(self, opening: Opening, chance: Chance) -> State:
        return start(opening, chance)

    def waiting_for(self, state: State) -> list[int]:
        return legality.waiting_for(state)

    def legal_moves(self, state: State, seat: int) -> list[str]:
        return legality.legal_moves(state, seat)

    def parse(self, state: State, seat: int, text: str) -> Move:
        return parse_move(text)

    def refusal(self, state: State, seat: int, move: Move) -> str | None:
        return legality.refusal(state, seat, move)

    def apply(self, state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
        return turns.apply(state, seat, move, chance)

    def leave(self, state: State, seat: int, chance: Chance) -> list[Event]:
        """A duel ends when either player leaves, so the field stays as it is."""
        return []

    def standing(self, state: State, seat: int) -> tuple[int, ...]:
        return (state.losses(seat),)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def swing(self, view: View) -> tuple[str, list[int]]:
        return "Strength", list(view["scores"])

    def scores(self, view: View) -> list[int]:
        return list(view["crowns"])

    def census(self, state: State) -> Counter[Any]:
        """Tokens are made in play, so they are not counted."""
        return Counter(
            (seat, card)
            for seat, side in enumerate(state.sides)
            for card in [
                *(side.hand + side.deck + side.put_back + side.offered + side.graveyard),
                *(unit.card for unit in side.units),
            ]
            if state.cards[card].kind != "token"
        )

    def scramble(self, state: State, seat: int | None, chance: Chance) -> None:
        for owner, side in enumerate(state.sides):
            piles = [side.deck]
            if owner != seat:
                piles += [side.hand, side.put_back, side.offered]
            unseen = [card for pile in piles for card in pile]
            chance.shuffle(unseen)
            for pile in piles:
                pile[:] = [unseen.pop() for _ in pile]

    def sample_setup(self, chance: Chance) -> Setup:
        return {"deck": export_deck(random_deck(card_set(), chance), card_set())}

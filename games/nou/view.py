"""What a seat may know."""

import msgspec

from games.core.shedding.state import SheddingView
from games.nou.cards import Card, Suit
from games.nou.legality import can_play
from games.nou.state import State


class Options(msgspec.Struct, frozen=True):
    hand_size: int
    decks: int


class View(SheddingView[Card], frozen=True, kw_only=True):
    suit: Suit
    direction: int
    attack: int
    attacker: int | None
    taken: int
    takes_left: int | None
    options: Options


def view(state: State, seat: int | None) -> View:
    return View(
        **state.common_view(seat),
        suit=state.suit,
        direction=state.direction,
        attack=state.attack,
        attacker=state.attacker,
        taken=state.taken,
        takes_left=_takes_left(state, seat),
        options=Options(state.hand_size, state.decks),
    )


def _takes_left(state: State, seat: int | None) -> int | None:
    """Told only to the seat on turn, once it holds a legal card: until then there is no limit."""
    if seat != state.turn or state.over or state.attack or not can_play(state, state.turn):
        return None
    return state.spare_takes

"""What a seat may know."""

from games.core.game import View
from games.nou.legality import can_play
from games.nou.state import State


def view(state: State, seat: int | None) -> View:
    return {
        **state.common_view(seat),
        "suit": str(state.suit),
        "direction": state.direction,
        "attack": state.attack,
        "attacker": state.attacker,
        "taken": state.taken,
        "takes_left": _takes_left(state, seat),
        "options": {"hand_size": state.hand_size, "decks": state.decks},
    }


def _takes_left(state: State, seat: int | None) -> int | None:
    """Told only to the seat on turn, once it holds a legal card: until then there is no limit."""
    if seat != state.turn or state.over or state.attack or not can_play(state, state.turn):
        return None
    return state.spare_takes

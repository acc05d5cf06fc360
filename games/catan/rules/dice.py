"""Where a roll comes from: two dice, a deck of their outcomes, or the position."""

from games.catan.events.dice import DiceShuffled
from games.catan.state import State
from games.core.chance import Chance
from games.core.events import Event

OUTCOMES = [(first, second) for first in range(1, 7) for second in range(1, 7)]
NEVER_DRAWN = 5
"""The deck is shuffled anew with this many left, so that no roll is ever certain."""


def throw(state: State, chance: Chance) -> tuple[int, int]:
    if state.set_rolls:
        total = state.set_rolls.pop(0)
        return total - total // 2, total // 2
    if state.dice_deck:
        state.dice_drawn.append(state.dice_deck.pop(0))
        return state.dice_drawn[-1]
    return OUTCOMES[chance.below(36)]


def shuffle(state: State, chance: Chance) -> None:
    state.dice_deck, state.dice_drawn = OUTCOMES.copy(), []
    chance.shuffle(state.dice_deck)


def shuffle_if_low(state: State, chance: Chance) -> list[Event]:
    if len(state.dice_deck) != NEVER_DRAWN:
        return []
    shuffle(state, chance)
    return [DiceShuffled()]

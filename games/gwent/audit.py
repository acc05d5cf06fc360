"""What the conformance suite asks: a count of everything, a shuffle of secrets, and decks."""

from collections import Counter
from typing import Any

from games.core.chance import Chance
from games.core.game import Setup
from games.gwent.catalogue import card_set
from games.gwent.deck_text import export_deck
from games.gwent.decks import random_deck
from games.gwent.state import State


def census(state: State) -> Counter[Any]:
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


def deck_sizes(state: State) -> list[int]:
    return [len(side.deck) for side in state.sides]


def scramble(state: State, seat: int | None, chance: Chance) -> None:
    for owner, side in enumerate(state.sides):
        held = [] if owner == seat else [side.hand, side.put_back, side.offered]
        chance.redeal(side.deck, *held)


def sample_setup(chance: Chance) -> Setup:
    return {"deck": export_deck(random_deck(card_set(), chance), card_set())}

"""What the conformance suite asks: a count of everything, a shuffle of secrets, and decks."""

from collections import Counter
from typing import Any

from games.core.chance import Chance
from games.core.game import Setup
from games.gwent.catalogue import card_set
from games.gwent.deck_text import export_deck
from games.gwent.decks import random_deck
from games.gwent.state import State
from games.gwent.unseen import deal_unseen, shown_cards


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


def known_census(state: State, seat: int | None) -> Counter[Any]:
    """Another's hidden cards are counted, but not named."""
    shown = Counter(
        (owner, card)
        for owner, side in enumerate(state.sides)
        for card in shown_cards(state.cards, side)
    )
    hidden = (census(state) - shown).elements()
    return shown + Counter((owner, card if owner == seat else None) for owner, card in hidden)


def deck_sizes(state: State) -> list[int]:
    return [len(side.deck) for side in state.sides]


def scramble(state: State, seat: int | None, chance: Chance) -> None:
    for owner, side in enumerate(state.sides):
        if owner == seat:
            chance.shuffle(side.deck)
        else:
            deal_unseen(state.cards, side, chance)


def sample_setup(chance: Chance) -> Setup:
    return {"deck": export_deck(random_deck(card_set(), chance), card_set())}

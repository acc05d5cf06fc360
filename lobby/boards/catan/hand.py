"""The viewer's resources and development cards."""

from collections import Counter

from msgspec import Struct

from games.catan.board import BANK_RATE
from games.catan.state import CARD_TITLES, Card
from lobby.boards.sight import Sight

_EFFECTS: dict[Card, str] = {
    "knight": "Move the robber and steal a card.",
    "roads": "Place two roads for free.",
    "plenty": "Take any two resources from the bank.",
    "monopoly": "Name a resource. Everyone hands you all they have of it.",
    "point": "Counts already, and stays hidden until the end.",
}


class Pile(Struct, frozen=True):
    resource: str
    count: int
    rate: int
    has_harbour: bool
    can_pay_bank: bool
    in_bank: int


class Development(Struct, frozen=True):
    card: Card
    title: str
    effect: str
    count: int
    new: int
    """How many of them were bought in this turn."""
    is_playable: bool


def piles(sight: Sight) -> tuple[Pile, ...]:
    rates, bank = sight.view["rates"], sight.view["bank"]
    return tuple(
        Pile(name, count, rates[name], rates[name] < BANK_RATE, count >= rates[name], bank[name])
        for name, count in sight.view["hand"].items()
    )


def developments(sight: Sight) -> list[Development]:
    view = sight.view
    held: Counter[Card] = Counter(view["cards"])
    return [
        Development(
            card,
            CARD_TITLES[card].capitalize(),
            effect,
            count=held[card],
            new=view["new_cards"].count(card),
            is_playable=bool(sight.legal_moves) and card in view["playable_cards"],
        )
        for card, effect in _EFFECTS.items()
        if held[card]
    ]

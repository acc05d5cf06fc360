"""The viewer's resources and development cards."""

from msgspec import Struct

from games.catan.board import BANK_RATE
from games.catan.state import CARD_TITLES, Card
from games.catan.view import View
from lobby.boards.regions import Region
from lobby.boards.sight import Sight

MACROS = "games/catan/cards.jinja"
_EFFECTS: dict[Card, str] = {
    "knight": "Move the robber and steal a card.",
    "roads": "Place two roads for free.",
    "plenty": "Take any two resources from the bank.",
    "monopoly": "Name a resource. Everyone hands you all they have of it.",
    "point": "Counts already, and stays hidden until the end.",
}


class Pile(Region, frozen=True):
    resource: str
    count: int
    harbour_rate: int | None
    macro = f"{MACROS}#pile"


class Development(Struct, frozen=True):
    card: Card
    title: str
    effect: str
    count: int
    new: int
    """How many of them were bought in this turn."""
    is_playable: bool


class Hand(Region, frozen=True):
    resources: tuple[str, ...]
    developments: tuple[Development, ...]
    fields: str
    macro = f"{MACROS}#hand"


class OpenHand(Struct, frozen=True):
    """As a replay shows it."""

    piles: list[Pile]
    developments: tuple[Development, ...]


def regions(sight: Sight[View]) -> list[Region]:
    view = sight.view
    hand = Hand("catan-holding", tuple(view.hand), developments(sight), sight.form_fields)
    return [hand, *piles(view)]


def piles(view: View) -> list[Pile]:
    return [
        Pile(f"catan-pile-{name}", name, view.hand[name], rate if rate < BANK_RATE else None)
        for name, rate in view.rates.items()
    ]


def developments(sight: Sight[View]) -> tuple[Development, ...]:
    view = sight.view
    return tuple(
        Development(
            card,
            CARD_TITLES[card].capitalize(),
            effect,
            count=view.cards.count(card),
            new=view.new_cards.count(card),
            is_playable=bool(sight.legal_moves) and card in view.playable_cards,
        )
        for card, effect in _EFFECTS.items()
        if card in view.cards
    )

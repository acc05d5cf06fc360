"""The viewer's resources and development cards."""

from msgspec import Struct

from games.catan.board import BANK_RATE
from games.catan.goods import Card
from games.catan.view import View
from games.catan.words import (
    CARD_TITLES,
)
from games.core.i18n import Message, lazy, plazy
from lobby.boards.catan.stepper import Stepper
from lobby.boards.regions import Region
from lobby.boards.sight import Sight

MACROS = "games/catan/cards.jinja"
_CARDS: dict[Card, tuple[Message, Message]] = {
    "knight": (plazy("catan", "Knight"), lazy("Move the robber and steal a card.")),
    "roads": (plazy("catan", "Road building"), lazy("Place two roads for free.")),
    "plenty": (plazy("catan", "Year of plenty"), lazy("Take any two resources from the bank.")),
    "monopoly": (
        plazy("catan", "Monopoly"),
        lazy("Name a resource. Everyone hands you all they have of it."),
    ),
    "point": (
        plazy("catan", "Victory point"),
        lazy("Counts already, and stays hidden until the end."),
    ),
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

    @property
    def name(self) -> str:
        """Within a sentence."""
        return str(CARD_TITLES[self.card])


class Hand(Region, frozen=True):
    resources: tuple[str, ...]
    developments: tuple[Development, ...]
    fields: str
    macro = f"{MACROS}#hand"

    @property
    def plenty(self) -> list[Stepper]:
        return [Stepper(f"catan-plenty-{name}", "take", name, 2) for name in self.resources]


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
            str(title),
            str(effect),
            count=view.cards.count(card),
            new=view.new_cards.count(card),
            is_playable=bool(sight.legal_moves) and card in view.playable_cards,
        )
        for card, (title, effect) in _CARDS.items()
        if card in view.cards
    )

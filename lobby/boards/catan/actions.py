"""The buttons for building, buying and trading, and the one that moves the turn on."""

from collections.abc import Container, Iterator
from typing import Literal

from games.catan.attempts import best_attempts
from games.catan.view import View
from games.catan.words import (
    in_words,
)
from lobby.boards.catan import trade
from lobby.boards.catan.recent import Amounts
from lobby.boards.regions import Region
from lobby.boards.sight import Sight

MACROS = "games/catan/actions.jinja"


class Actions(Region, frozen=True):
    buttons: tuple[str, ...]
    macro = f"{MACROS}#actions"


class Advance(Region, frozen=True):
    move: str
    is_possible: bool
    macro = f"{MACROS}#advance"


class Purchase(Region, frozen=True):
    kind: str
    """ "road", "settlement", "city" or "card"."""
    state: Literal["no", "buy", "build", "placing"]
    cost: Amounts
    held: tuple[int, ...]
    """How much of each part of the cost the viewer holds."""
    left: int
    attempt: str
    """The move to try when it is not possible, so that the engine says why."""
    macro = f"{MACROS}#purchase"

    @property
    def price(self) -> str:
        return in_words(self.cost)

    @property
    def cards(self) -> list[tuple[str, bool]]:
        """Each card of the price, and whether the viewer holds it."""
        return [
            (resource, index < held)
            for (resource, count), held in zip(self.cost, self.held, strict=True)
            for index in range(count)
        ]


class BuyConfirmation(Region, frozen=True):
    price: str
    macro = f"{MACROS}#buy_confirmation"


class TradeButton(Region, frozen=True):
    """Opens the trade panel."""

    is_countering: bool
    is_idle: bool
    is_hidden: bool
    macro = f"{MACROS}#trade_button"


class NoTrade(Region, frozen=True):
    """Stands in for that button while the panel must stay shut."""

    macro = f"{MACROS}#no_trade"


def regions(sight: Sight[View], seat: int, lit: Container[str]) -> list[Region]:
    """`lit` has the kinds of piece for which there are spots."""
    buttons = [_advance(sight), *_purchases(sight, seat, lit), *_trade_buttons(sight)]
    return [Actions("catan-actions", tuple([button.id for button in buttons])), *buttons]


def _advance(sight: Sight[View]) -> Advance:
    has_rolled = sight.view.turn == sight.seat and sight.view.rolled
    move = "end" if has_rolled else "roll"
    return Advance("catan-advance", move, move in sight.legal_moves)


def _purchases(sight: Sight[View], seat: int, lit: Container[str]) -> Iterator[Region]:
    view = sight.view
    attempts = best_attempts(view, seat)
    pieces = view.pieces_left[seat]
    left = {
        "road": pieces.road,
        "settlement": pieces.settlement,
        "city": pieces.city,
        "card": view.deck_size,
    }
    for kind, cost in view.costs.items():
        held = tuple([min(count, view.hand[resource]) for resource, count in cost.items()])
        parts = tuple(cost.items()), held, left[kind]
        if kind in lit and view.phase == "main":
            yield Purchase(f"catan-build-{kind}", kind, "build", *parts, "")
        elif kind in lit:
            yield Purchase(f"catan-placing-{kind}", kind, "placing", *parts, "")
        elif kind == "card" and "buy card" in sight.legal_moves:
            yield Purchase("catan-buy", kind, "buy", *parts, "")
            yield BuyConfirmation("catan-buy-ask", in_words(cost.items()))
        else:
            yield Purchase(f"catan-no-{kind}", kind, "no", *parts, attempts[kind])


def _trade_buttons(sight: Sight[View]) -> Iterator[Region]:
    is_hidden, can_answer = trade.is_shut(sight), trade.can_answer(sight)
    if is_hidden:
        yield NoTrade("catan-no-trade")
    is_idle = not (can_answer or trade.can_trade(sight))
    yield TradeButton("catan-trade", can_answer, is_idle, is_hidden)

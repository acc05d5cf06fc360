"""Standing orders: moves that a player can have made for them whenever the occasion comes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from games.core.i18n import Text, lazy


@dataclass(frozen=True)
class Order:
    name: str
    """As it is stored, and as programs write it."""
    label: Text
    move: Callable[[Any, Sequence[str]], str | None]
    """Given the seat's view and legal moves: one of those, or None to leave it to the player."""
    help: Text = ""
    looks_at_secrets: bool = True
    """Whether it acts on some hands and not on others, so that its timing can be a hint."""
    is_forced: bool = True
    """Whether it acts only where the player has no other move."""


def forced(move: Callable[[Any, Sequence[str]], str | None], *, has_secrets: bool) -> Order:
    label = lazy("Move for me when I have no choice")
    return Order("forced", label, move, looks_at_secrets=has_secrets)


def move_by(orders: Sequence[Order], view: Any, legal_moves: Sequence[str]) -> str | None:
    """That of the first order which has one."""
    moves = (order.move(view, legal_moves) for order in orders if legal_moves)
    return next((move for move in moves if move is not None), None)

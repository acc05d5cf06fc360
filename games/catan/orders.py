"""What a player can leave to the site."""

from collections.abc import Sequence

from games.catan.moves import Decline, End, Roll
from games.catan.rules.turns import FEWEST_FOR_PAIRS
from games.catan.view import View
from games.core.i18n import lazy
from games.core.options import Options
from games.core.orders import Order


def standing_orders(options: Options, players: int) -> list[Order]:
    trades = [DECLINE_UNPAYABLE, DECLINE_ALL] if options["rules"] == "classic" else []
    return [ROLL, *trades, *([END_PAIRED] if players >= FEWEST_FOR_PAIRS else [])]


def _roll(view: View, legal_moves: Sequence[str]) -> str | None:
    """Rolling in spite of a card would show that it is a victory point."""
    return str(Roll()) if view.phase == "roll" and not view.cards else None


def _decline(view: View, legal_moves: Sequence[str]) -> str | None:
    if view.offer is None or view.seat in view.offer.retracted:
        return None  # One who took back an answer has another in mind.
    move = str(Decline(view.offer.number))
    return move if move in legal_moves else None


def _decline_unpayable(view: View, legal_moves: Sequence[str]) -> str | None:
    return _decline(view, legal_moves) if len(legal_moves) == 1 else None


def _end_paired(view: View, legal_moves: Sequence[str]) -> str | None:
    return str(End()) if view.paired and list(legal_moves) == [str(End())] else None


ROLL = Order(
    "roll",
    lazy("Roll for me"),
    _roll,
    help=lazy("Only while you hold no development card."),
    looks_at_secrets=False,
)
DECLINE_UNPAYABLE = Order(
    "decline-unpayable", lazy("Decline offers that I cannot pay"), _decline_unpayable
)
DECLINE_ALL = Order(
    "decline-all",
    lazy("Decline every offer"),
    _decline,
    help=lazy("You can take the answer back while the offer is open."),
    looks_at_secrets=False,
    is_forced=False,
)
END_PAIRED = Order("end-paired", lazy("End a paired turn in which I can do nothing"), _end_paired)

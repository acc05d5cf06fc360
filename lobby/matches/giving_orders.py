"""A player reads and changes their own standing orders."""

from collections.abc import Collection

from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.matches import automatic, order_timing, orders, states
from lobby.matches.models import RUNNING, Seat
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid


def own_seat(match_id: str, player: Player | None) -> Seat:
    match, seats = states.read(match_id)
    for seat in seats:
        if player and seat.player_id == player.pk:
            seat.match = match
            return seat
    raise Forbidden(_("You have no seat at this table."))


def give(match_id: str, player: Player | None, names: Collection[str]) -> Seat:
    """In place of those given before."""
    with changing(match_id) as change:
        seat = change.seat_of(player)
        change.require(*RUNNING)
        if not seat.is_in_game:
            raise Conflict(_("You have no more moves to make in this game."))
        known = [order.name for order in orders.offered(change.match)]
        if unknown := [name for name in names if name not in known]:
            why = _("This match has no order {given}. Choose from {orders}.")
            raise Invalid(why.format(given=f"{unknown[0]!r:.40}", orders=", ".join(known)))
        # One that this table has no use for is kept for the next.
        kept = [name for name in seat.orders if name not in known]
        seat.orders = [*(name for name in known if name in names), *kept]
        order_timing.restart(change, seat)
        change.save_in_secret(seat)
        automatic.follow(change)
    return seat

"""A seat's standing orders. To everybody else, a move that one makes is the player's own."""

from collections.abc import Sequence

from django.db.models import OuterRef, Subquery

import games
from games.core.orders import Order, move_by
from lobby.accounts.models import Player
from lobby.matches import log, signals
from lobby.matches.change import Change, engine_call
from lobby.matches.models import MadeBy, Match, Move, Seat, Status

LONGEST_RUN = 50
"""Of moves to look ahead. In some games a player may never have a choice."""


def offered(match: Match) -> Sequence[Order]:
    return match.rules.standing_orders(match.options, match.size)


def given(seat: Seat) -> list[Order]:
    return [it for it in offered(seat.match) if it.name in seat.orders]


def move_for(seat: Seat, table: games.Table) -> str | None:
    return move_by(given(seat), table.typed_view(seat.index), table.legal_moves(seat.index))


def carry_out(change: Change, seat: Seat, move: str) -> None:
    change.play(seat, move, MadeBy.PLAYER, by_order=True)
    signals.order_carried_out.send(Match, change=change, seat=seat)


def will_do_it_all(seat: Seat) -> bool:
    """Whether the player need not come for what the seat is asked now."""
    is_due = seat.order_at is not None and seat.match.game in games.names()
    return is_due and bool(_run_to_the_end(seat, seat.match.restore()))


def finish_turn(change: Change, seat: Seat) -> bool:
    """In place of a timeout, if the orders can, however they came to be late."""
    if not seat.orders or seat.has_undone:
        return False
    with engine_call():
        moves = _run_to_the_end(seat, change.table.copy())
    for move in moves:
        carry_out(change, seat, move)
    return bool(moves)


def follow(change: Change) -> None:
    """A match starts with the orders of each player's last one of that game and pace."""
    match = change.match
    if change.status_before != Status.OPEN or not match.started_at:
        return
    alike = Seat.objects.filter(match__game=match.game, match__pace=match.pace)
    earlier = alike.exclude(match__started_at=None).order_by("-match__started_at", "-pk")
    last = Subquery(earlier.filter(player=OuterRef("pk")).values("orders")[:1])
    without = {it.player_id: it for it in change.seats if it.player_id and not it.orders}
    for player_id, given in Player.objects.filter(pk__in=without).values_list("pk", last):
        without[player_id].orders = given or []


def forget(change: Change, seat: Seat) -> None:
    """The orders, and which moves they made, as another person takes the seat."""
    seat.orders, match = [], change.match
    Move.objects.filter(match=match, seat=seat.index, by_order=True).update(by_order=False)
    match.recent = log.without_orders(match.recent, seat.index)


def _run_to_the_end(seat: Seat, table: games.Table) -> list[str]:
    """The moves after which the seat is no longer waited for, or none. It plays on `table`."""
    moves: list[str] = []
    while len(moves) < LONGEST_RUN and (move := move_for(seat, table)):
        table.play(seat.index, move)
        moves.append(move)
    return [] if seat.index in table.waiting_for() else moves

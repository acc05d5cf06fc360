"""Where the robber does most good, and when a knight should move him."""

from games.catan.bot.position import Position
from games.catan.geometry import Field
from games.catan.moves import MoveRobber
from games.catan.rules.awards import LEAST

LEAD = 1.35
"""How much more it matters to hinder an opponent for each point that they are ahead."""


def robbery_value(position: Position, move: MoveRobber) -> float:
    """In pips taken from the leader."""
    lead = max(map(position.threat, position.opponents))
    weights = {seat: LEAD ** (position.threat(seat) - lead) for seat in position.opponents}
    weights[position.seat] = -3
    blocked = sum(weight * _pips_of(position, seat, move.field) for seat, weight in weights.items())
    return blocked + (0 if move.victim is None else 4 + 3 * weights[move.victim])


def wants_knight(position: Position) -> bool:
    robber, knights = position.board.robber, position.view.knights
    if robber is not None and _pips_of(position, position.seat, robber):
        return True
    rival = max(knights[seat] for seat in position.opponents)
    takes_army = position.view.largest_army != position.seat and (
        knights[position.seat] + 1 >= max(LEAST["largest_army"], rival + 1)
    )
    # Before the roll, a stolen card could only add to what a 7 takes.
    return takes_army or position.view.rolled


def _pips_of(position: Position, seat: int, field: Field) -> int:
    board = position.board
    shares = board.buildings(seat) + board.cities[seat]
    return position.pips[field] * sum(
        corner in position.island.field_corners[field] for corner in shares
    )

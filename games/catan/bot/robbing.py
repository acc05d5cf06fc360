"""Where the robber does most good, and when a knight should move him."""

from games.catan.bot.sight import Sight
from games.catan.geometry import FIELD_CORNERS, Field
from games.catan.moves import MoveRobber
from games.catan.rules.awards import LEAST

LEAD = 1.35
"""How much more it matters to hinder an opponent for each point that they are ahead."""


def robbery_value(sight: Sight, move: MoveRobber) -> float:
    """In pips taken from the leader."""
    lead = max(map(sight.threat, sight.opponents))
    weights = {seat: LEAD ** (sight.threat(seat) - lead) for seat in sight.opponents}
    weights[sight.seat] = -3
    blocked = sum(weight * _pips_of(sight, seat, move.field) for seat, weight in weights.items())
    return blocked + (0 if move.victim is None else 4 + 3 * weights[move.victim])


def wants_knight(sight: Sight) -> bool:
    robber, knights = sight.board.robber, sight.view["knights"]
    if robber is not None and _pips_of(sight, sight.seat, robber):
        return True
    rival = max(knights[seat] for seat in sight.opponents)
    takes_army = sight.view["largest_army"] != sight.seat and (
        knights[sight.seat] + 1 >= max(LEAST["largest_army"], rival + 1)
    )
    # Before the roll, a stolen card could only add to what a 7 takes.
    return bool(takes_army or sight.view["rolled"])


def _pips_of(sight: Sight, seat: int, field: Field) -> int:
    board = sight.board
    shares = board.buildings(seat) + board.cities[seat]
    return sight.pips[field] * sum(corner in FIELD_CORNERS[field] for corner in shares)

"""The first two settlements and their roads."""

from games.catan.bot import routes
from games.catan.bot.economy import Economy
from games.catan.bot.position import Position
from games.catan.geometry import Corner, Edge

ROOM = 0.15
"""How much the best site within two roads adds to a corner."""
VARIETY = 1.0
"""In pips, for each resource that is not yet produced."""
PARTNER = 0.5
"""How much the best second settlement that is likely to be left adds to the first."""


def corner_values(position: Position, corners: list[Corner]) -> list[float]:
    """In pips."""
    economy = Economy(position)
    lasting = _likely_to_stay_free(position, economy, len(position.opponents) * 2)
    return [_corner_value(position, economy, corner, lasting) for corner in corners]


def _corner_value(
    position: Position, economy: Economy, corner: Corner, lasting: list[Corner]
) -> float:
    board, value = position.board, economy.gain(corner)
    if not position.style.plans_placement:
        return value
    kinds = {board.resources[field] for field in position.island.corner_fields[corner]}
    value += VARIETY * sum(kind is not None and not economy.income[kind] for kind in kinds)
    if not economy.buildings:
        partners = [
            c for c in lasting[:8] if c != corner and c not in position.island.neighbours[corner]
        ]
        pair = max((economy.gain(corner, partner) for partner in partners), default=value)
        value += PARTNER * (pair - economy.gain(corner))
    near = routes.to_sites(board, position.seat, {corner}, 2)
    return value + ROOM * max((economy.pips(c) for c in near if len(near[c]) == 2), default=0)


def road_values(position: Position, edges: list[Edge]) -> list[float]:
    """By the sites that each road opens, less those that others will have taken by then."""
    economy = Economy(position)
    to_come = sum(2 - len(position.board.settlements[seat]) for seat in position.opponents)
    lasting = _likely_to_stay_free(position, economy, to_come)
    values = []
    for edge in edges:
        tips = {
            corner for corner in position.island.edge_ends[edge] if corner not in economy.buildings
        }
        sites = routes.to_sites(position.board, position.seat, tips, 2)
        gains = [
            (2 + economy.gain(corner)) * 0.5 ** len(route) * (1 if corner in lasting else 0.4)
            for corner, route in sites.items()
        ]
        values.append(max(gains, default=0) + 0.2 * sum(gains))
    return values


def _likely_to_stay_free(position: Position, economy: Economy, placements: int) -> list[Corner]:
    """The sites left, best first, after others have made this many placements by pips alone."""
    free = [corner for corner in position.island.corners if not position.board.crowding(corner)]
    free.sort(key=economy.pips, reverse=True)
    for _ in range(placements):
        free = [corner for corner in free[1:] if corner not in position.island.neighbours[free[0]]]
    return free

"""Where new roads could lead: to a place to settle, or to a longer run."""

from games.catan.board import Board
from games.catan.geometry import Corner, Edge

Route = tuple[Edge, ...]
"""Roads yet to be built, in an order in which they can be."""


def to_sites(board: Board, seat: int, origins: set[Corner], most: int) -> dict[Corner, Route]:
    """A shortest route to each corner that could be settled with at most this many roads."""
    routes: dict[Corner, Route] = dict.fromkeys(sorted(origins), ())
    frontier = list(routes)
    for corner in frontier:
        if len(routes[corner]) == most:
            break
        for edge, far in board.island.ways[corner]:
            if (
                far not in routes
                and board.edge_owners[edge] is None
                and board.is_open_to(seat, far)
            ):
                routes[far] = (*routes[corner], edge)
                frontier.append(far)
    return {corner: route for corner, route in routes.items() if not board.crowding(corner)}


def to_length(board: Board, seat: int, length: int, most: int) -> Route | None:
    """The fewest roads, and at most this many, that would give the seat a run of this length."""
    if len(board.roads[seat]) + most < length:
        return None
    best: Route | None = None

    def walk(corner: Corner, used: int, run: int, new: Route) -> None:
        nonlocal best, most
        if run >= length and new:
            best, most = new, len(new) - 1
        elif run == 0 or board.is_open_to(seat, corner):
            for edge, far in board.island.ways[corner]:
                owner = board.edge_owners[edge]
                if used >> edge & 1 or len(new) > most:
                    continue
                if owner == seat:
                    walk(far, used | 1 << edge, run + 1, new)
                elif owner is None and run and len(new) < most:
                    walk(far, used | 1 << edge, run + 1, (*new, edge))

    for corner in sorted(board.road_ends(seat)):
        walk(corner, 0, 0, ())
    return best

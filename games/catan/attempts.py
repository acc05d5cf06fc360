"""Moves to try for a player who wants what is not listed, so that the rules say why not."""

from games.catan import moves
from games.catan.view import View


def best_attempts(view: View, seat: int) -> dict[str, str]:
    """By what is bought. Each is at the best place, so that the refusal is about the price."""
    board, island = view.board, view.board.island
    edge = site = town = 0
    # At any other time the refusal is the same for every place.
    if view.phase == "main" and view.turn == seat:
        corners = (*sorted(board.road_ends(seat)), *island.corners)
        site = next((corner for corner in corners if not board.crowding(corner)), 0)
        edge = min(board.free_edges(board.reach(seat)), default=0)
        town = min(board.settlements[seat], default=0)
    return {
        "road": moves.BuildRoad(island, edge).spell(),
        "settlement": moves.BuildSettlement(island, site).spell(),
        "city": moves.BuildCity(island, town).spell(),
        "card": moves.BuyCard().spell(),
    }

"""The buttons for building and buying, and the one that moves the turn on."""

from collections.abc import Container
from functools import lru_cache

from msgspec import Struct

from games.catan.geometry import CORNER_AT, CORNER_NAMES, CORNERS, EDGE_AT, EDGE_NAMES
from games.catan.goods import in_words
from games.catan.layout import empty_board
from lobby.boards.sight import Sight

Places = tuple[tuple[str, ...], ...]
"""By seat."""
_BUILT = ("settlements", "cities", "roads")


class Purchase(Struct, frozen=True):
    kind: str
    """ "road", "settlement", "city" or "card"."""
    price: str
    cost: tuple[tuple[str, bool], ...]
    """Each card of the price, and whether the viewer holds it."""
    left: int
    is_possible: bool
    attempt: str
    """The move to try when it is not possible, so that the engine says why."""


class Advance(Struct, frozen=True):
    move: str
    label: str
    is_possible: bool


def purchases(sight: Sight, seat: int, lit: Container[str]) -> list[Purchase]:
    view = sight.view
    attempts = _attempts(seat, *(tuple(map(tuple, view[kind])) for kind in _BUILT))
    left = {**view["pieces_left"][seat], "card": view["deck_size"]}
    return [
        Purchase(
            kind,
            price=in_words(cost.items()),
            cost=tuple(
                (resource, index < view["hand"][resource])
                for resource, count in cost.items()
                for index in range(count)
            ),
            left=left[kind],
            is_possible=kind in lit or attempts[kind] in sight.legal_moves,
            attempt=attempts[kind],
        )
        for kind, cost in view["costs"].items()
    ]


def advance(sight: Sight) -> Advance:
    has_rolled = sight.view["turn"] == sight.seat and sight.view["rolled"]
    move, label = ("end", "End turn") if has_rolled else ("roll", "Roll")
    return Advance(move, label, move in sight.legal_moves)


def can_trade(sight: Sight) -> bool:
    """Whenever the turn could be ended, or in a lesson, when a trade is what it asks for."""
    moves = sight.legal_moves
    is_main = sight.view["phase"] == "main"
    return is_main and ("end" in moves or any(it.startswith(("bank", "offer")) for it in moves))


@lru_cache(maxsize=1024)
def _attempts(seat: int, settlements: Places, cities: Places, roads: Places) -> dict[str, str]:
    """Each at the best place that there is, so that the refusal is about the price if it can be."""
    board = empty_board(len(roads), classic=False)
    board.settlements = [[CORNER_AT[at] for at in places] for places in settlements]
    board.cities = [[CORNER_AT[at] for at in places] for places in cities]
    board.roads = [[EDGE_AT[at] for at in places] for places in roads]
    corners = (*sorted(board.road_ends(seat)), *CORNERS)
    site = next((corner for corner in corners if not board.crowding(corner)), 0)
    edge = min(board.free_edges(board.reach(seat)), default=0)
    return {
        "road": f"build road {EDGE_NAMES[edge]}",
        "settlement": f"build settlement {CORNER_NAMES[site]}",
        "city": f"build city {CORNER_NAMES[min(board.settlements[seat], default=0)]}",
        "card": "buy card",
    }

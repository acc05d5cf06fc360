"""Lays out an empty island, fixed or shuffled."""

from games.catan.board import Board
from games.catan.geometry import CORNER_FIELDS
from games.catan.goods import BRICK, GRAIN, LUMBER, ORE, WOOL, Resource
from games.core.chance import Chance

# fmt: off
_FIXED_FIELDS: list[tuple[Resource | None, int | None]] = [
                (ORE, 10), (WOOL, 2), (LUMBER, 9),
          (GRAIN, 12), (BRICK, 6), (WOOL, 4), (BRICK, 10),
    (GRAIN, 9), (LUMBER, 11), (None, None), (LUMBER, 3), (ORE, 8),
          (LUMBER, 8), (ORE, 3), (GRAIN, 4), (WOOL, 5),
                (BRICK, 5), (GRAIN, 6), (WOOL, 11),
]
# fmt: on
_FIXED_HARBOURS = [None, GRAIN, ORE, None, WOOL, None, None, BRICK, LUMBER]
_LIKELIEST = (6, 8)


def empty_board(players: int, *, classic: bool, shuffled_by: Chance | None = None) -> Board:
    resources = [resource for resource, _ in _FIXED_FIELDS]
    numbers = [number for _, number in _FIXED_FIELDS]
    harbours = _FIXED_HARBOURS.copy() if classic else []
    if shuffled_by is not None:
        shuffled_by.shuffle(resources)
        shuffled_by.shuffle(harbours)
        numbers = _spread_numbers(resources.index(None), shuffled_by)
    return Board(
        resources,
        numbers,
        harbours,
        robber=resources.index(None) if classic else None,
        settlements=[[] for _ in range(players)],
        cities=[[] for _ in range(players)],
        roads=[[] for _ in range(players)],
    )


def _spread_numbers(desert: int, chance: Chance) -> list[int | None]:
    """Shuffle until no 6 or 8 lies beside another, which about one shuffle in seven achieves."""
    tokens = [number for _, number in _FIXED_FIELDS if number]
    while True:
        chance.shuffle(tokens)
        numbers = [*tokens[:desert], None, *tokens[desert:]]
        if all(sum(numbers[f] in _LIKELIEST for f in fields) < 2 for fields in CORNER_FIELDS):
            return numbers

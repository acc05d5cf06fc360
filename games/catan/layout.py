"""Lays out an empty island, fixed or shuffled."""

from games.catan.board import Board
from games.catan.goods import Resource
from games.catan.islands import Island
from games.core.chance import Chance

_LIKELIEST = (6, 8)
MOST_SHUFFLES = 1000
"""About one in 7 keeps the 6s and 8s apart, or one in 25 on the large island."""


def empty_board(
    island: Island, players: int, *, classic: bool, shuffled_by: Chance | None = None
) -> Board:
    resources, numbers = island.fixed_resources.copy(), island.fixed_numbers.copy()
    harbours = island.fixed_harbours.copy() if classic else []
    if shuffled_by is not None:
        shuffled = resources.copy()
        shuffled_by.shuffle(shuffled)
        shuffled_by.shuffle(harbours)
        if spread := _spread_numbers(island, shuffled, shuffled_by):
            resources, numbers = shuffled, spread
    return Board(
        resources,
        numbers,
        harbours,
        robber=resources.index(None) if classic else None,
        settlements=[[] for _ in range(players)],
        cities=[[] for _ in range(players)],
        roads=[[] for _ in range(players)],
        island_name=island.name,
    )


def _spread_numbers(
    island: Island, resources: list[Resource | None], chance: Chance
) -> list[int | None] | None:
    """Shuffle until no 6 or 8 lies beside another, so that all such islands are as likely."""
    tokens = [number for number in island.fixed_numbers if number]
    for _ in range(MOST_SHUFFLES):
        chance.shuffle(tokens)
        dealt = iter(tokens)
        numbers = [None if resource is None else next(dealt) for resource in resources]
        if all(sum(numbers[f] in _LIKELIEST for f in trio) < 2 for trio in island.corner_fields):
            return numbers
    return None

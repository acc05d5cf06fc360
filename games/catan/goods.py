"""The five resources, what they buy, and how amounts of them are moved and named."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal

Resource = int
Goods = Sequence[int]
"""A count for each resource."""

NAMES = ("brick", "lumber", "wool", "grain", "ore")
RESOURCES = range(len(NAMES))
BRICK, LUMBER, WOOL, GRAIN, ORE = RESOURCES

Card = Literal["knight", "point", "roads", "plenty", "monopoly"]
"""A development card."""


def of(*resources: Resource) -> tuple[int, ...]:
    return tuple(resources.count(resource) for resource in RESOURCES)


NOTHING = of()
ROAD_COST = of(BRICK, LUMBER)
SETTLEMENT_COST = of(BRICK, LUMBER, WOOL, GRAIN)
CITY_COST = of(GRAIN, GRAIN, ORE, ORE, ORE)
CARD_COST = of(WOOL, GRAIN, ORE)


def singly(goods: Goods) -> list[Resource]:
    """One entry for each card."""
    return [resource for resource in RESOURCES for _ in range(goods[resource])]


def covers(hand: Goods, cost: Goods) -> bool:
    """Written out, as it is asked about twice for every move."""
    brick, lumber, wool, grain, ore = cost
    return (
        hand[BRICK] >= brick
        and hand[LUMBER] >= lumber
        and hand[WOOL] >= wool
        and hand[GRAIN] >= grain
        and hand[ORE] >= ore
    )


def transfer(goods: Goods, source: list[int], target: list[int]) -> None:
    for resource, count in enumerate(goods):
        if count:
            source[resource] -= count
            target[resource] += count


def by_name(goods: Goods) -> dict[str, int]:
    """Only the resources that are there."""
    return _by_name(*goods).copy()


@lru_cache(maxsize=1024)
def _by_name(*goods: int) -> dict[str, int]:
    return {NAMES[resource]: count for resource, count in enumerate(goods) if count}


def from_names(amounts: Mapping[str, int]) -> tuple[int, ...]:
    return tuple([amounts.get(name, 0) for name in NAMES])

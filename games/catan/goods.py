"""The five resources, what they buy, and how amounts of them are moved and named."""

from collections.abc import Iterable, Mapping, Sequence
from operator import ge

from games.core.words import listed

Resource = int
Goods = Sequence[int]
"""A count for each resource."""

NAMES = ("brick", "lumber", "wool", "grain", "ore")
RESOURCES = range(len(NAMES))
BRICK, LUMBER, WOOL, GRAIN, ORE = RESOURCES
SUPPLY = 19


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
    return all(map(ge, hand, cost))


def transfer(goods: Goods, source: list[int], target: list[int]) -> None:
    for resource, count in enumerate(goods):
        if count:
            source[resource] -= count
            target[resource] += count


def by_name(goods: Goods) -> dict[str, int]:
    """Only the resources that are there."""
    return {NAMES[resource]: count for resource, count in enumerate(goods) if count}


def from_names(amounts: Mapping[str, int]) -> tuple[int, ...]:
    return tuple([amounts.get(name, 0) for name in NAMES])


def in_words(amounts: Iterable[tuple[str, int]]) -> str:
    """ "2 wool and 1 ore"."""
    return listed([f"{count} {name}" for name, count in amounts] or ["nothing"])


def shortfall(purpose: str, cost: Goods, hand: Goods) -> str | None:
    """Why the hand cannot pay, such as "A city needs 3 ore; you have 2."."""
    if covers(hand, cost):
        return None
    short = [resource for resource in RESOURCES if hand[resource] < cost[resource]]
    needed = in_words((NAMES[resource], cost[resource]) for resource in short)
    if not any(hand[resource] for resource in short):
        held = "none"
    elif len(short) == 1:
        held = str(hand[short[0]])
    else:
        held = listed(f"{hand[resource] or 'no'} {NAMES[resource]}" for resource in short)
    return f"{purpose} needs {needed}; you have {held}."

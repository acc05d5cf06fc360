"""Splits people into tables. It knows nothing of the site."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product
from math import ceil
from random import Random

Pair = frozenset[int]
TRIES = 5
_BLOCK = 1_000_000
"""Outweighs any number of repeated meetings."""


def table_sizes(people: int, wanted: int, allowed: Collection[int]) -> list[int]:
    """As even as can be, and above `wanted` only where a table would otherwise be too small.

    Where the game allows neither, as with five at a game for two, a size is too small.
    """
    tables = ceil(people / wanted)
    for count in range(tables, 0, -1):
        if all(size in allowed for size in _evenly(people, count)):
            return _evenly(people, count)
    return _evenly(people, tables)


def split(
    people: Sequence[int],
    wanted: int,
    allowed: Collection[int],
    *,
    blocks: Collection[tuple[int, int]] = (),
    earlier: Collection[Collection[int]] = (),
    chance: Random,
) -> list[list[int]]:
    """By lot, in new company as far as can be, and with no block at any table.

    `blocks` has each blocker and blocked. A blocker for whom there is no table is left out.
    """
    costs = Counter(Pair(pair) for table in earlier for pair in combinations(table, 2))
    costs.update({Pair(block): _BLOCK for block in blocks})
    blocks = {Pair(block): block for block in blocks}.values()  # Of two who block, one may stay.
    sizes = table_sizes(len(people), wanted, allowed)
    layouts = [sizes] * TRIES
    if all(size in allowed for size in _evenly(len(people), len(sizes) + 1)):
        layouts += [_evenly(len(people), len(sizes) + 1)] * TRIES
    for layout in layouts:
        tables = _improved(_drawn(people, layout, chance), costs)
        table_of = {person: number for number, table in enumerate(tables) for person in table}
        clashes = {one for one, other in blocks if table_of[one] == table_of[other]}
        if not clashes:
            return tables
    rest = [it for it in people if it not in clashes]
    left = [block for block in blocks if clashes.isdisjoint(block)]
    return split(rest, wanted, allowed, blocks=left, earlier=earlier, chance=chance) if rest else []


def _evenly(people: int, tables: int) -> list[int]:
    size, larger = divmod(people, tables)
    return [size + (number < larger) for number in range(tables)]


def _drawn(people: Sequence[int], sizes: Sequence[int], chance: Random) -> list[list[int]]:
    queue = chance.sample(people, len(people))
    return [[queue.pop() for _seat in range(size)] for size in sizes]


def _improved(tables: list[list[int]], costs: Mapping[Pair, int]) -> list[list[int]]:
    """Swaps two people for as long as that helps."""

    def cost(person: int, table: list[int], seat: int) -> int:
        return sum(costs[Pair((person, it))] for at, it in enumerate(table) if at != seat)

    has_swapped = bool(costs)
    while has_swapped:
        has_swapped = False
        for one, other in combinations(tables, 2):
            for here, there in product(range(len(one)), range(len(other))):
                now = cost(one[here], one, here) + cost(other[there], other, there)
                if now and cost(one[here], other, there) + cost(other[there], one, here) < now:
                    one[here], other[there] = other[there], one[here]
                    has_swapped = True
    return tables

"""Splits people into tables. It knows nothing of the site."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from math import ceil
from random import Random

from lobby.partition import cut, even_sizes, swapped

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
        if all(size in allowed for size in even_sizes(people, count)):
            return even_sizes(people, count)
    return even_sizes(people, tables)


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
    if all(size in allowed for size in even_sizes(len(people), len(sizes) + 1)):
        layouts += [even_sizes(len(people), len(sizes) + 1)] * TRIES
    for layout in layouts:
        drawn = cut(chance.sample(people, len(people)), layout)
        tables = swapped(drawn, lambda one, other: costs[Pair((one, other))])
        table_of = {person: number for number, table in enumerate(tables) for person in table}
        clashes = {one for one, other in blocks if table_of[one] == table_of[other]}
        if not clashes:
            return tables
    rest = [it for it in people if it not in clashes]
    left = [block for block in blocks if clashes.isdisjoint(block)]
    return split(rest, wanted, allowed, blocks=left, earlier=earlier, chance=chance) if rest else []

"""Splitting players into tables with as few repeated meetings, and then blocks, as can be."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, count, islice

from lobby import partition
from lobby.partition import Groups
from lobby.tournaments.pairing.draw import Draw
from lobby.tournaments.pairing.seats import table_sizes

REPEAT = 1_000_000
BLOCK = 1_000
SEARCH_STEPS = 200_000
"""Ends the search for tables with no repeat, which in a club's field is over long before."""
BYES_TRIED = 64


def clash(draw: Draw, player: int, other: int) -> int:
    """What speaks against seating these two together."""
    times = draw.meetings[player].get(other, 0)
    return (REPEAT + times if times else 0) + BLOCK * draw.are_blocked(player, other)


def clashes(draw: Draw, groups: Iterable[Sequence[int]]) -> int:
    return sum(clash(draw, *pair) for group in groups for pair in combinations(group, 2))


def possible_byes(draw: Draw, ranked: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """The most deserved first: the lowest of those who have had the fewest."""
    spare = len(ranked) - sum(table_sizes(len(ranked), draw.table_size, draw.smallest_table))
    queue = sorted(ranked, key=draw.byes.__getitem__, reverse=True)[::-1]
    return islice(combinations(queue, spare), BYES_TRIED)


def grouped(draw: Draw, players: Sequence[int]) -> Groups:
    """Neighbours in `players` sit together, where nothing speaks against it."""
    sizes = table_sizes(len(players), draw.table_size, draw.smallest_table)
    return untangled(draw, partition.cut(players, sizes))


def untangled(draw: Draw, groups: Groups) -> Groups:
    groups = swapped(draw, groups)
    for bar in (BLOCK, REPEAT):
        if clashes(draw, groups) >= bar and (found := _search(draw, groups, bar)):
            return swapped(draw, found)
    return groups


def swapped(draw: Draw, groups: Groups, *, fixed: int = 0) -> Groups:
    return partition.swapped(groups, partial(clash, draw), fixed=fixed)


def _search(draw: Draw, groups: Groups, bar: int) -> Groups | None:
    """Try every way to fill tables of these sizes with no clash as bad as `bar`."""
    players = [player for group in groups for player in group]
    if len(players) > 100:
        return None  # Swaps have room enough here, and the search would get nowhere.
    fits = {
        player: {other for other in players if clash(draw, player, other) < bar}
        for player in players
    }
    steps = count()

    def tables(table: list[int], free: list[int], size: int) -> Iterator[list[int]]:
        if len(table) == size:
            yield table
            return
        for at, player in enumerate(free):
            if next(steps) > SEARCH_STEPS:
                return
            rest = [other for other in free[at + 1 :] if other in fits[player]]
            yield from tables([*table, player], rest, size)

    def fill(left: list[int], sizes: list[int]) -> Groups | None:
        if not left:
            return []
        first = left[0]
        for size in dict.fromkeys(sizes):
            later = sizes.copy()
            later.remove(size)
            for table in tables([first], [it for it in left[1:] if it in fits[first]], size):
                if (rest := fill([it for it in left if it not in table], later)) is not None:
                    return [table, *rest]
        return None

    return fill(players, [len(group) for group in groups])

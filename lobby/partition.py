"""Splitting people into tables, for tournaments and game nights alike."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

Groups = list[list[int]]


def even_sizes(people: int, tables: int) -> list[int]:
    size, larger = divmod(people, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def cut(players: Iterable[int], sizes: Sequence[int]) -> Groups:
    rest = iter(players)
    return [list(islice(rest, size)) for size in sizes]


def swapped(groups: Groups, clash: Callable[[int, int], int], *, fixed: int = 0) -> Groups:
    """Swap each who clashes with the nearest player that helps. `fixed` at each table stay."""
    groups = [list(group) for group in groups]
    seats = [(group, seat) for group in groups for seat in range(fixed, len(group))]

    def cost(player: int, group: list[int], seat: int) -> int:
        return sum(clash(player, other) for at, other in enumerate(group) if at != seat)

    def swap(index: int) -> bool:
        own, seat = seats[index]
        if not (before := cost(own[seat], own, seat)):
            return False
        for near in sorted(range(len(seats)), key=lambda other: abs(other - index)):
            far, place = seats[near]
            if far is not own:
                after = cost(own[seat], far, place) + cost(far[place], own, seat)
                if after < before + cost(far[place], far, place):
                    own[seat], far[place] = far[place], own[seat]
                    return True
        return False

    while sum(map(swap, range(len(seats)))):
        pass
    return groups

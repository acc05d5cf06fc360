"""How large the tables are, and who has the first seat."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import ceil

from lobby.partition import even_sizes
from lobby.tournaments.pairing.draw import Draw, Round, Table


def table_sizes(count: int, largest: int, smallest: int) -> list[int]:
    """As few and as even as can be. They add up to less than `count` only if they must."""
    for seated in range(count, smallest - 1, -1):
        sizes = even_sizes(seated, ceil(seated / largest))
        if min(sizes) >= smallest:
            return sizes
    return []


def first_seat_balance(draw: Draw) -> dict[int, float]:
    """How much more often than their share each has had the first seat."""
    balance: dict[int, float] = defaultdict(float)
    for table in draw.tables():
        balance[table.players[0]] += 1
        for player in table.players:
            balance[player] -= 1 / len(table.players)
    return {player: round(balance[player], 6) for player in draw.entrants}


def seated(draw: Draw, groups: Iterable[Sequence[int]], byes: Iterable[int] = ()) -> Round:
    """The first seat goes to whoever is owed it most, and then to who has waited longest."""
    balance = first_seat_balance(draw)
    last_first = {table.players[0]: when for when, table in enumerate(draw.tables())}
    tables = []
    for number, group in enumerate(groups):
        # Turned by the table's number, or the better seed would begin everywhere in round one.
        order = _turned(group, number % len(group))
        first = min(order, key=lambda player: (balance[player], last_first.get(player, -1)))
        tables.append(Table(_turned(order, order.index(first))))
    return Round(tuple(tables), tuple(byes))


def _turned(players: Sequence[int], start: int) -> tuple[int, ...]:
    return (*players[start:], *players[:start])

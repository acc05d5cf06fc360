"""League rounds: everybody meets everybody."""

from itertools import combinations
from random import Random

from lobby.partition import cut
from lobby.tournaments.pairing import grouping, seats
from lobby.tournaments.pairing.draw import Draw, Round, Table
from lobby.tournaments.pairing.ranking import standings

SHUFFLES = 12


def next_round(draw: Draw) -> Round | None:
    ranked = [row.player for row in standings(draw) if row.player not in draw.out]
    return _of_pairs(draw, ranked) if draw.table_size == 2 else _of_larger_tables(draw, ranked)


def _of_pairs(draw: Draw, ranked: list[int]) -> Round | None:
    """The fixtures' rounds may come in any order, which lets the bye go to the lowest."""
    rounds = []
    for fixtures in _fixtures(draw):
        if any(draw.have_met(*pair) for pair in fixtures):
            continue
        if tables := tuple(Table(pair) for pair in fixtures if draw.out.isdisjoint(pair)):
            playing = Round(tables).players
            rounds.append(Round(tables, tuple(it for it in ranked if it not in playing)))
    return min(
        rounds,
        key=lambda round_: [(draw.byes[it], -ranked.index(it)) for it in round_.byes],
        default=None,
    )


def _fixtures(draw: Draw) -> list[list[tuple[int, int]]]:
    """The circle method: in round r, those meet whose numbers lie equally far to each side of r."""
    players = draw.entrants
    circle = len(players) - 1 + len(players) % 2
    rounds = []
    for middle in range(circle):
        pairs = []
        if circle < len(players):
            pair = players[middle], players[-1]
            pairs.append(pair[::-1] if middle % 2 else pair)
        for step in range(1, circle // 2 + 1):
            pair = players[(middle + step) % circle], players[(middle - step) % circle]
            pairs.append(pair[::-1] if step % 2 else pair)
        rounds.append(pairs)
    return rounds


def _of_larger_tables(draw: Draw, ranked: list[int]) -> Round | None:
    """All play in each round, until no two are strangers. So the last rounds have repeats."""
    if all(draw.have_met(*pair) for pair in combinations(ranked, 2)):
        return None
    byes = next(grouping.possible_byes(draw, ranked))
    players = [player for player in draw.active if player not in byes]
    sizes = seats.table_sizes(len(players), draw.table_size, draw.smallest_table)
    chance = Random(len(draw.played))
    tries = [
        grouping.swapped(draw, cut(chance.sample(players, len(players)), sizes))
        for _ in range(SHUFFLES)
    ]
    best = min(tries, key=lambda groups: grouping.clashes(draw, groups))
    return seats.seated(draw, grouping.untangled(draw, best), byes)

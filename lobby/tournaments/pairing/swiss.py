"""Swiss rounds: equals against equals."""

from collections.abc import Sequence
from itertools import combinations, groupby

from lobby.partition import Groups, cut
from lobby.tournaments.pairing import grouping, scores, seats
from lobby.tournaments.pairing.draw import Draw, Round
from lobby.tournaments.pairing.grouping import REPEAT
from lobby.tournaments.pairing.ranking import standings

SMALLEST_SECTION = 32


def next_round(draw: Draw) -> Round:
    """A bye passes to the next in line only where that saves a repeated meeting."""
    ranked = [row.player for row in standings(draw) if row.player not in draw.out]
    points = scores.totals(draw)
    options = []
    for byes in grouping.possible_byes(draw, ranked):
        order = _folded(draw, [it for it in ranked if it not in byes], points)
        is_pairs = draw.table_size == 2
        groups = _pairs(draw, order, points) if is_pairs else grouping.grouped(draw, order)
        options.append((grouping.clashes(draw, groups) // REPEAT, groups, byes))
        if not options[-1][0]:
            break
    _, groups, byes = min(options, key=lambda option: option[0])
    return seats.seated(draw, groups, byes)


def _folded(draw: Draw, ranked: Sequence[int], points: dict[int, float]) -> list[int]:
    """Equals are dealt across their tables like cards, so that the best do not meet at once."""
    sizes = seats.table_sizes(len(ranked), draw.table_size, draw.smallest_table)
    order = []
    for _, run in groupby(cut(ranked, sizes), lambda table: {points[it] for it in table}):
        tables = list(run)
        players = [player for table in tables for player in table]
        order += [it for table in range(len(tables)) for it in players[table :: len(tables)]]
    return order


def _pairs(draw: Draw, order: Sequence[int], points: dict[int, float]) -> Groups:
    """Matching is cubic, so a large field is paired in sections.

    A section in which each has met fewer than half can always be paired with no repeat (Dirac).
    """
    size = max(SMALLEST_SECTION, 2 * len(draw.played) + 2)
    whole = max(len(order) // size - 1, 0)
    sections = cut(order, [size] * whole + [len(order) - size * whole])
    balance = seats.first_seat_balance(draw)
    return [pair for section in sections for pair in _matched(draw, section, points, balance)]


def _matched(
    draw: Draw, order: Sequence[int], points: dict[int, float], balance: dict[int, float]
) -> Groups:
    import networkx  # It is large, and a site with no Swiss need not load it.

    graph = networkx.Graph()
    for (high, player), (low, other) in combinations(enumerate(order), 2):
        costs = (
            grouping.clash(draw, player, other),
            round(2 * (points[player] - points[other])) ** 2,
            round(abs(2 * (balance[player] + balance[other]))) ** 2,
            low - high,
        )
        # Each kind of cost outweighs any sum of those after it.
        graph.add_edge(high, low, weight=-sum(it << 32 * n for n, it in enumerate(costs[::-1])))
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return [[order[high], order[low]] for high, low in sorted(map(sorted, pairs))]

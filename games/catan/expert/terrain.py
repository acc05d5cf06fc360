"""One match's island, with the answers that the expert asks of it again and again.

Sets of corners and edges are bit masks here, so that they can be keys of a cache.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from games.catan.board import Board
from games.catan.bot.routes import Route
from games.catan.expert.production import Production
from games.catan.geometry import Corner
from games.catan.islands import IslandName

NEAR = 2
"""Sites are sought this many roads away, and further only while there are none."""
FAR = 4
CACHED = 512

Tiles = tuple[int | None, ...]


def mask(items: Iterable[int]) -> int:
    return sum([1 << item for item in items])


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Sites(NamedTuple):
    routes: dict[Corner, Route]
    spoils_now: int
    """The corners that the seat could take or crowd out with no new road."""
    spoils_soon: int
    """The same, with one."""


class Terrain:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.island = island = board.island
        self.around = [mask((it, *island.neighbours[it])) for it in island.corners]
        self._ends = [mask(ends) for ends in island.edge_ends]
        self._edges = [mask(edges) for edges in island.corner_edges]
        self.production = lru_cache(CACHED)(self._production)
        self.sites = lru_cache(CACHED)(self._sites)
        self.runs = lru_cache(CACHED)(self._runs)
        self.road_ends = lru_cache(CACHED)(self._road_ends)

    @staticmethod
    def of(board: Board) -> "Terrain":
        tiles = tuple(board.resources), tuple(board.numbers), tuple(board.harbours)
        return _terrain(board.island_name, *tiles)

    def _production(self, settlements: int, cities: int) -> Production:
        return Production(self.board, list(members(settlements)), list(members(cities)))

    def _road_ends(self, roads: int) -> int:
        ends = 0
        for edge in members(roads):
            ends |= self._ends[edge]
        return ends

    def _sites(self, roads: int, buildings: int, all_roads: int, all_buildings: int) -> Sites:
        ways, around, closed = self.island.ways, self.around, all_buildings & ~buildings
        origins = (self.road_ends(roads) | buildings) & ~closed
        frontier: list[tuple[Corner, Route]] = [(corner, ()) for corner in members(origins)]
        seen, routes, spoils = origins | closed, dict[Corner, Route](), [0] * (FAR + 1)
        for corner, route in frontier:
            if not around[corner] & all_buildings:
                routes[corner] = route
                spoils[len(route)] |= around[corner]
            if len(route) < (NEAR if routes else FAR):
                for edge, far in ways[corner]:
                    if not (seen >> far | all_roads >> edge) & 1:
                        seen |= 1 << far
                        frontier.append((far, (*route, edge)))
        return Sites(routes, spoils[0], spoils[1])

    def _runs(self, roads: int, closed: int, taken: int, most: int) -> list[tuple[int, Route]]:
        """The longest run with no new road, with one, and so on, and the roads that make it."""
        ways = self.island.ways
        best: list[tuple[int, Route]] = [(0, ())] * (most + 1)

        def walk(corner: Corner, used: int, run: int, new: Route) -> None:
            if run > best[len(new)][0]:
                best[len(new)] = run, new
            if run and closed >> corner & 1:
                return
            for edge, far in ways[corner]:
                bit = 1 << edge
                if not used & bit:
                    if roads & bit:
                        walk(far, used | bit, run + 1, new)
                    elif run and len(new) < most and not taken & bit:
                        walk(far, used | bit, run + 1, (*new, edge))

        # A longest run starts at an end, a fork or an obstacle, unless it is a ring.
        corners = list(members(self.road_ends(roads)))
        starts = [
            c for c in corners if (self._edges[c] & roads).bit_count() != 2 or closed >> c & 1
        ]
        for corner in starts:
            walk(corner, 0, 0, ())
        if best[0][0] < 6 <= roads.bit_count():
            for corner in corners:
                walk(corner, 0, 0, ())
        return best


@lru_cache(maxsize=8)
def _terrain(name: IslandName, resources: Tiles, numbers: Tiles, harbours: Tiles) -> Terrain:
    return Terrain(Board(list(resources), list(numbers), list(harbours), None, [], [], [], name))

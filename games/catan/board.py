"""The island of one match, the pieces on it, and where more may stand."""

from functools import cached_property

import msgspec

from games.catan.geometry import Corner, Edge, Field
from games.catan.goods import RESOURCES, Resource
from games.catan.islands import ISLANDS, Island, IslandName
from games.core.i18n import Message, lazy

MAX_ROADS = 15
MAX_SETTLEMENTS = 5
MAX_CITIES = 4

BANK_RATE = 4
ANY_HARBOUR_RATE = 3
OWN_HARBOUR_RATE = 2

_TAKEN = lazy("That corner is already built on.")
_TOO_CLOSE = lazy("A settlement cannot stand next to another settlement or city.")


class Board(msgspec.Struct, dict=True, omit_defaults=True):
    """The cached properties are indexes, which a dump leaves out and the `add_` methods keep."""

    resources: list[Resource | None]
    numbers: list[int | None]
    harbours: list[Resource | None]
    """What each of the island's harbours takes, with None for any. The simple game has none."""
    robber: Field | None
    settlements: list[list[Corner]]
    cities: list[list[Corner]]
    roads: list[list[Edge]]
    island_name: IslandName = "standard"

    @cached_property
    def island(self) -> Island:
        return ISLANDS[self.island_name]

    @cached_property
    def corner_owners(self) -> list[int | None]:
        owners = {c: seat for seat in range(len(self.roads)) for c in self.buildings(seat)}
        return [owners.get(corner) for corner in self.island.corners]

    @cached_property
    def edge_owners(self) -> list[int | None]:
        owners = {edge: seat for seat, roads in enumerate(self.roads) for edge in roads}
        return [owners.get(edge) for edge in self.island.edges]

    @cached_property
    def fields_by_number(self) -> dict[int, list[tuple[Field, Resource]]]:
        found: dict[int, list[tuple[Field, Resource]]] = {total: [] for total in range(2, 13)}
        for field, (resource, number) in enumerate(zip(self.resources, self.numbers, strict=True)):
            if resource is not None and number is not None:
                found[number].append((field, resource))
        return found

    @cached_property
    def rates(self) -> list[list[int]]:
        """How many of each resource each seat gives the bank for one card."""
        return [self.rates_at(self.buildings(seat)) for seat in range(len(self.roads))]

    def rates_at(self, corners: list[Corner]) -> list[int]:
        ends = self.island.edge_ends
        harbours = [
            kind
            for edge, kind in zip(self.island.harbour_edges, self.harbours, strict=False)
            if ends[edge][0] in corners or ends[edge][1] in corners
        ]
        usual = ANY_HARBOUR_RATE if None in harbours else BANK_RATE
        return [OWN_HARBOUR_RATE if resource in harbours else usual for resource in RESOURCES]

    def buildings(self, seat: int) -> list[Corner]:
        return self.settlements[seat] + self.cities[seat]

    def add_settlement(self, seat: int, corner: Corner) -> None:
        self.settlements[seat].append(corner)
        self.corner_owners[corner] = seat
        self.rates[seat] = self.rates_at(self.buildings(seat))

    def add_city(self, seat: int, corner: Corner) -> None:
        self.settlements[seat].remove(corner)
        self.cities[seat].append(corner)

    def add_road(self, seat: int, edge: Edge) -> None:
        self.roads[seat].append(edge)
        self.edge_owners[edge] = seat

    def crowding(self, corner: Corner) -> Message | None:
        """Why nobody may settle on this corner."""
        owners = self.corner_owners
        if owners[corner] is not None:
            return _TAKEN
        for neighbour in self.island.neighbours[corner]:
            if owners[neighbour] is not None:
                return _TOO_CLOSE
        return None

    def is_open_to(self, seat: int, corner: Corner) -> bool:
        """Whether the seat's roads may run through this corner."""
        return self.corner_owners[corner] in (None, seat)

    def road_ends(self, seat: int) -> set[Corner]:
        ends = self.island.edge_ends
        return {corner for edge in self.roads[seat] for corner in ends[edge]}

    def reach(self, seat: int) -> set[Corner]:
        """The corners from which the seat may build a road."""
        passable = {corner for corner in self.road_ends(seat) if self.is_open_to(seat, corner)}
        return passable.union(self.buildings(seat))

    def free_edges(self, corners: set[Corner]) -> list[Edge]:
        owners, edges = self.edge_owners, self.island.corner_edges
        return sorted({e for corner in corners for e in edges[corner] if owners[e] is None})


def pips(number: int | None) -> int:
    """In how many of 36 ways two dice make the number."""
    return 6 - abs(7 - number) if number else 0

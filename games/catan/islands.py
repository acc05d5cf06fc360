"""The islands that a match can be played on, each with the bank and the deck that go with it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from games.catan.geometry import Geometry
from games.catan.goods import BRICK, GRAIN, LUMBER, ORE, WOOL, Card, Resource

IslandName = Literal["standard", "large"]
Tile = tuple[Resource | None, int | None]
"""A field's resource and number."""

DESERT: Tile = (None, None)


class Island(Geometry):
    """Shared by all matches, and never changed. What a match lays on it is a `Board`."""

    def __init__(
        self,
        name: IslandName,
        *,
        most_players: int,
        rows: Sequence[Sequence[Tile]],
        harbours: Mapping[str, Resource | None],
        supply: int,
        deck: Mapping[Card, int],
    ) -> None:
        super().__init__([len(row) for row in rows])
        self.name = name
        self.most_players = most_players
        self.fixed_resources = [resource for row in rows for resource, _ in row]
        self.fixed_numbers = [number for row in rows for _, number in row]
        self.harbour_edges = [self.edge_at[at] for at in harbours]
        self.fixed_harbours = list(harbours.values())
        self.supply = supply
        """How many cards there are of each resource."""
        self.deck = Counter(deck)

    def __repr__(self) -> str:
        return f"<Island {self.name}>"


# fmt: off
STANDARD = Island(
    "standard",
    most_players=4,
    rows=[
                    [(ORE, 10), (WOOL, 2), (LUMBER, 9)],
              [(GRAIN, 12), (BRICK, 6), (WOOL, 4), (BRICK, 10)],
        [(GRAIN, 9), (LUMBER, 11), DESERT, (LUMBER, 3), (ORE, 8)],
              [(LUMBER, 8), (ORE, 3), (GRAIN, 4), (WOOL, 5)],
                    [(BRICK, 5), (GRAIN, 6), (WOOL, 11)],
    ],
    harbours={
        "4,4 5,3": None, "7,3 8,4": GRAIN, "10,6 11,7": ORE, "12,10 12,12": None,
        "11,15 10,16": WOOL, "8,18 7,19": None, "5,19 4,18": None, "3,15 3,13": BRICK,
        "3,9 3,7": LUMBER,
    },
    supply=19,
    deck={"knight": 14, "point": 5, "roads": 2, "plenty": 2, "monopoly": 2},
)
LARGE = Island(
    "large",
    most_players=6,
    rows=[
                          [(GRAIN, 9), (LUMBER, 6), (WOOL, 11)],
                    [(BRICK, 4), (ORE, 3), (GRAIN, 10), (BRICK, 8)],
              [(WOOL, 8), (LUMBER, 5), DESERT, (ORE, 4), (LUMBER, 12)],
        [(ORE, 10), (GRAIN, 2), (BRICK, 9), (WOOL, 5), (GRAIN, 6), (WOOL, 3)],
              [(LUMBER, 11), (ORE, 6), DESERT, (ORE, 11), (BRICK, 5)],
                    [(GRAIN, 4), (WOOL, 12), (GRAIN, 3), (LUMBER, 8)],
                          [(WOOL, 9), (LUMBER, 2), (BRICK, 10)],
    ],
    harbours={
        "5,3 6,4": None, "8,4 9,3": ORE, "10,6 11,7": None, "12,10 12,12": WOOL,
        "12,16 12,18": None, "10,22 10,24": GRAIN, "7,25 8,24": None, "4,22 4,24": BRICK,
        "2,16 2,18": WOOL, "2,10 2,12": None, "3,7 4,6": LUMBER,
    },
    supply=24,
    deck={"knight": 20, "point": 5, "roads": 3, "plenty": 3, "monopoly": 3},
)
# fmt: on

ISLANDS = {island.name: island for island in (STANDARD, LARGE)}

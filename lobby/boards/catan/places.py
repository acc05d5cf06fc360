"""Every field, corner and edge: where it lies in the drawing."""

import math
from functools import cache

from msgspec import Struct

from games.catan.islands import ISLANDS, Island, IslandName

STEP = (52, 30)
"""The drawing's units for one step of each coordinate, which makes a field's side 60 long."""
_ORIGIN = (7, 11)
FRAMES: dict[IslandName, str] = {"standard": "-294 -288 624 576", "large": "-340 -288 680 756"}
"""The part of the drawing that holds each island with its harbours. island.css has them too."""


class Place(Struct, frozen=True, cache_hash=True):
    """A field, a corner, or the middle of an edge."""

    at: str
    key: str
    """For an element's id."""
    column: int
    row: int
    """Twice the coordinates, so that they are whole for an edge too."""
    x: int
    y: int
    angle: int
    """Of an edge, in degrees from the horizontal."""


def _place(at: str) -> Place:
    ends = [tuple(map(int, point.split(","))) for point in at.split()]
    (x1, y1), (x2, y2) = ends[0], ends[-1]
    return Place(
        at,
        key=at.replace(",", "-").replace(" ", "-"),
        column=x1 + x2,
        row=y1 + y2,
        x=(x1 + x2 - 2 * _ORIGIN[0]) * STEP[0] // 2,
        y=(y1 + y2 - 2 * _ORIGIN[1]) * STEP[1] // 2,
        angle=round(math.degrees(math.atan2((y2 - y1) * STEP[1], (x2 - x1) * STEP[0]))),
    )


PLACES = {
    at: _place(at)
    for island in ISLANDS.values()
    for at in (*island.field_names, *island.corner_names, *island.edge_names)
}


@cache
def fields_at(island: Island) -> dict[str, list[str]]:
    """The fields that touch each corner and each edge."""
    rings = dict(zip(island.field_names, map(set, island.field_corners), strict=True))
    return {
        at: [
            name
            for name, ring in rings.items()
            if ring >= {island.corner_at[it] for it in at.split()}
        ]
        for at in (*island.corner_names, *island.edge_names)
    }

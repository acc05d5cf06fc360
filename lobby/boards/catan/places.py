"""Every field, corner and edge: where it lies in the drawing."""

import math

from msgspec import Struct

from games.catan.geometry import CORNER_NAMES, EDGE_NAMES, FIELD_CORNERS, FIELD_NAMES

STEP = (52, 30)
"""The drawing's units for one step of each coordinate, which makes a field's side 60 long."""
_MIDDLE = (7, 11)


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
        x=(x1 + x2 - 2 * _MIDDLE[0]) * STEP[0] // 2,
        y=(y1 + y2 - 2 * _MIDDLE[1]) * STEP[1] // 2,
        angle=round(math.degrees(math.atan2((y2 - y1) * STEP[1], (x2 - x1) * STEP[0]))),
    )


PLACES = {at: _place(at) for at in (*FIELD_NAMES, *CORNER_NAMES, *EDGE_NAMES)}


def _fields_at(at: str) -> list[str]:
    corners = {CORNER_NAMES.index(end) for end in at.split()}
    return [
        name for name, ring in zip(FIELD_NAMES, FIELD_CORNERS, strict=True) if corners <= set(ring)
    ]


FIELDS_AT = {at: _fields_at(at) for at in (*CORNER_NAMES, *EDGE_NAMES)}
"""The fields that touch each corner and each edge."""

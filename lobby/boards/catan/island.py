"""The island as it is drawn: where each place lies, and the scenery that never changes."""

import math

from msgspec import Struct

from games.catan.board import pips
from games.catan.geometry import (
    CORNER_FIELDS,
    CORNER_NAMES,
    EDGE_NAMES,
    FIELD_CORNERS,
    FIELD_NAMES,
)
from games.core.game import View

_MIDDLE = (7, 11)
_STEP = (52, 30)
"""The drawing's units for one step of each coordinate, which makes a field's side 60 long."""
_BEACH = 19
_MOORING = 43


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
        x=(x1 + x2 - 2 * _MIDDLE[0]) * _STEP[0] // 2,
        y=(y1 + y2 - 2 * _MIDDLE[1]) * _STEP[1] // 2,
        angle=round(math.degrees(math.atan2((y2 - y1) * _STEP[1], (x2 - x1) * _STEP[0]))),
    )


PLACES = {at: _place(at) for at in (*FIELD_NAMES, *CORNER_NAMES, *EDGE_NAMES)}


def _fields_at(at: str) -> list[str]:
    corners = {CORNER_NAMES.index(end) for end in at.split()}
    return [
        name for name, ring in zip(FIELD_NAMES, FIELD_CORNERS, strict=True) if corners <= set(ring)
    ]


FIELDS_AT = {at: _fields_at(at) for at in (*CORNER_NAMES, *EDGE_NAMES)}
"""The fields that touch each corner and each edge."""


class Tile(Struct, frozen=True):
    place: Place
    resource: str
    number: int | None
    pips: int


class Harbour(Struct, frozen=True):
    resource: str
    rate: int
    x: int
    y: int
    piers: list[Place]
    inland: Place


class Scenery(Struct, frozen=True):
    coast: str
    tiles: list[Tile]
    harbours: list[Harbour]
    corners: list[Place]
    edges: list[Place]


def scenery(view: View) -> Scenery:
    return Scenery(
        coast=_coast(),
        tiles=[
            Tile(PLACES[field["at"]], field["resource"], field["number"], pips(field["number"]))
            for field in view["fields"]
        ],
        harbours=[_harbour(**harbour) for harbour in view["harbours"]],
        corners=[PLACES[at] for at in CORNER_NAMES],
        edges=[PLACES[at] for at in EDGE_NAMES],
    )


def _harbour(at: str, resource: str, rate: int) -> Harbour:
    shore, inland = PLACES[at], PLACES[FIELDS_AT[at][0]]
    seaward = _MOORING / _STEP[0]
    return Harbour(
        resource,
        rate,
        x=round(shore.x + (shore.x - inland.x) * seaward),
        y=round(shore.y + (shore.y - inland.y) * seaward),
        piers=[PLACES[end] for end in at.split()],
        inland=inland,
    )


def _coast() -> str:
    """A path that curves round the outer corners, a little unevenly."""
    outer = [
        complex(PLACES[at].x, PLACES[at].y)
        for at, fields in zip(CORNER_NAMES, CORNER_FIELDS, strict=True)
        if len(fields) < 3
    ]
    outer.sort(key=lambda point: math.atan2(point.imag, point.real))
    bends = [
        point + point / abs(point) * (_BEACH + 4 * math.sin(index * 2.4))
        for index, point in enumerate(outer)
    ]

    def written(point: complex) -> str:
        return f"{point.real:.0f} {point.imag:.0f}"

    curves = "".join(
        f"Q{written(bend)} {written((bend + following) / 2)}"
        for bend, following in zip(bends, bends[1:] + bends[:1], strict=True)
    )
    return f"M{written((bends[-1] + bends[0]) / 2)}{curves}Z"

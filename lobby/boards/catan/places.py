"""Every field, corner and edge: where it lies in the drawing, and its name in words."""

import math
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from games.catan.geometry import CORNER_NAMES, EDGE_NAMES, FIELD_CORNERS, FIELD_NAMES
from games.catan.view import FieldView, HarbourView, View
from games.core.words import listed

STEP = (52, 30)
"""The drawing's units for one step of each coordinate, which makes a field's side 60 long."""
_MIDDLE = (7, 11)
_NORTH_SOUTH = {-1: ["north"], 0: [], 1: ["south"]}
_WEST_EAST = {-1: ["west"], 0: [], 1: ["east"]}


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


def place_names(view: View) -> Mapping[str, str]:
    """By coordinates. Each reads well after "the": "corner of ore 10, wool 2 and brick 6"."""
    return _names(tuple(view.fields), tuple(view.harbours))


@lru_cache(maxsize=128)
def _names(fields: tuple[FieldView, ...], harbours: tuple[HarbourView, ...]) -> dict[str, str]:
    names = {it.at: f"{it.resource} {it.number}" if it.number else it.resource for it in fields}
    for at, touching in FIELDS_AT.items():
        around = listed(names[field] for field in touching)
        is_edge = " " in at
        if len(touching) > 1:
            names[at] = f"edge between {around}" if is_edge else f"corner of {around}"
        else:
            names[at] = f"{_bearing(at, touching[0])} {'coast' if is_edge else 'tip'} of {around}"
    for harbour in harbours:
        kind = "a 3:1" if harbour.resource == "any" else f"the {harbour.resource}"
        for corner in harbour.at.split():
            names[corner] += f", at {kind} harbour"
    return names


def _bearing(at: str, field: str) -> str:
    place, middle = PLACES[at], PLACES[field]
    down = (place.y > middle.y) - (place.y < middle.y)
    right = (place.x > middle.x) - (place.x < middle.x)
    return "-".join(_NORTH_SOUTH[down] + _WEST_EAST[right])

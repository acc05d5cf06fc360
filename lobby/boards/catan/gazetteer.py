"""A name in words for every field, corner and edge of one island."""

from collections.abc import Mapping
from functools import lru_cache

from games.core.game import View
from games.core.words import listed
from lobby.boards.catan.island import FIELDS_AT, PLACES

_NORTH_SOUTH = {-1: ["north"], 0: [], 1: ["south"]}
_WEST_EAST = {-1: ["west"], 0: [], 1: ["east"]}


def place_names(view: View) -> Mapping[str, str]:
    """By coordinates. Each reads well after "the": "corner of ore 10, wool 2 and brick 6"."""
    return _names(
        tuple((field["at"], field["resource"], field["number"]) for field in view["fields"]),
        tuple((harbour["at"], harbour["resource"]) for harbour in view["harbours"]),
    )


@lru_cache(maxsize=128)
def _names(
    fields: tuple[tuple[str, str, int | None], ...], harbours: tuple[tuple[str, str], ...]
) -> dict[str, str]:
    names = {at: f"{resource} {number}" if number else resource for at, resource, number in fields}
    for at, touching in FIELDS_AT.items():
        around = listed(names[field] for field in touching)
        is_edge = " " in at
        if len(touching) > 1:
            names[at] = f"edge between {around}" if is_edge else f"corner of {around}"
        else:
            names[at] = f"{_bearing(at, touching[0])} {'coast' if is_edge else 'tip'} of {around}"
    for edge, resource in harbours:
        for corner in edge.split():
            names[corner] += f", at {'a 3:1' if resource == 'any' else f'the {resource}'} harbour"
    return names


def _bearing(at: str, field: str) -> str:
    place, middle = PLACES[at], PLACES[field]
    down = (place.y > middle.y) - (place.y < middle.y)
    right = (place.x > middle.x) - (place.x < middle.x)
    return "-".join(_NORTH_SOUTH[down] + _WEST_EAST[right])

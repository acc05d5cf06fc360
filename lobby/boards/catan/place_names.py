"""Every field, corner and edge in words."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from games.catan.islands import ISLANDS, Island
from games.catan.view import FieldView, HarbourView, View
from games.catan.words import field_name
from games.core.i18n import Message, current_language, lazy, pgettext
from games.core.words import listed
from lobby.boards.catan.places import PLACES, fields_at


class PlaceNames(NamedTuple):
    """Both by coordinates."""

    titles: Mapping[str, str]
    """On its own: "corner of ore 10, wool 2 and brick 6"."""
    locations: Mapping[str, str]
    """Within a sentence: "on the corner of ore 10, wool 2 and brick 6"."""


_CORNER = (lazy("corner of {fields}"), lazy("on the corner of {fields}"))
_EDGE = (lazy("edge between {fields}"), lazy("on the edge between {fields}"))
# By the way from the middle of the only field, to the right and down
_TIPS = {
    (0, -1): (lazy("north tip of {fields}"), lazy("on the north tip of {fields}")),
    (1, -1): (lazy("north-east tip of {fields}"), lazy("on the north-east tip of {fields}")),
    (1, 1): (lazy("south-east tip of {fields}"), lazy("on the south-east tip of {fields}")),
    (0, 1): (lazy("south tip of {fields}"), lazy("on the south tip of {fields}")),
    (-1, 1): (lazy("south-west tip of {fields}"), lazy("on the south-west tip of {fields}")),
    (-1, -1): (lazy("north-west tip of {fields}"), lazy("on the north-west tip of {fields}")),
}
_COASTS = {
    (1, -1): (lazy("north-east coast of {fields}"), lazy("on the north-east coast of {fields}")),
    (1, 0): (lazy("east coast of {fields}"), lazy("on the east coast of {fields}")),
    (1, 1): (lazy("south-east coast of {fields}"), lazy("on the south-east coast of {fields}")),
    (-1, 1): (lazy("south-west coast of {fields}"), lazy("on the south-west coast of {fields}")),
    (-1, 0): (lazy("west coast of {fields}"), lazy("on the west coast of {fields}")),
    (-1, -1): (lazy("north-west coast of {fields}"), lazy("on the north-west coast of {fields}")),
}
_AT_HARBOUR = {
    "any": lazy("{place}, at a 3:1 harbour"),
    "brick": lazy("{place}, at the brick harbour"),
    "lumber": lazy("{place}, at the lumber harbour"),
    "wool": lazy("{place}, at the wool harbour"),
    "grain": lazy("{place}, at the grain harbour"),
    "ore": lazy("{place}, at the ore harbour"),
}


def place_names(view: View) -> PlaceNames:
    return _names(
        current_language(), ISLANDS[view.island], tuple(view.fields), tuple(view.harbours)
    )


# An island's names take some 40 kB, so far fewer are kept than `cache_by_language` would keep.
@lru_cache(maxsize=128)
def _names(
    language: str, island: Island, fields: tuple[FieldView, ...], harbours: tuple[HarbourView, ...]
) -> PlaceNames:
    titles = {it.at: field_name(it.resource, it.number) for it in fields}
    locations = {
        it.at: pgettext("where", "on the {field}", field=titles[it.at])
        if it.number
        else pgettext("where", "on the desert")
        for it in fields
    }
    for at, touching in fields_at(island).items():
        around = listed(titles[field] for field in touching)
        titles[at], locations[at] = (it.format(fields=around) for it in _wording(at, touching))
    for harbour in harbours:
        for corner in harbour.at.split():
            for names in (titles, locations):
                names[corner] = _AT_HARBOUR[harbour.resource].format(place=names[corner])
    return PlaceNames(titles, locations)


def _wording(at: str, touching: list[str]) -> tuple[Message, Message]:
    is_edge = " " in at
    if len(touching) > 1:
        return _EDGE if is_edge else _CORNER
    place, middle = PLACES[at], PLACES[touching[0]]
    right = (place.x > middle.x) - (place.x < middle.x)
    down = (place.y > middle.y) - (place.y < middle.y)
    return (_COASTS if is_edge else _TIPS)[right, down]

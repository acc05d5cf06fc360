"""What never changes in a match: the coast, the fields and the harbours."""

import math
from itertools import groupby

from msgspec import Struct

from games.catan.board import pips
from games.catan.islands import Island
from games.catan.view import HarbourView, View
from games.catan.words import (
    RESOURCE_TITLES,
    field_name,
)
from games.core.i18n import _
from lobby.boards.catan.places import PLACES, STEP, Place, fields_at

_BEACH = 19
_MOORING = 43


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

    @property
    def rows(self) -> list[list[str]]:
        """The fields in words, for a screen reader."""
        rows = groupby(self.tiles, lambda tile: tile.place.row)
        return [[self._in_words(tile) for tile in tiles] for _row, tiles in rows]

    def _in_words(self, tile: Tile) -> str:
        name = field_name(tile.resource, tile.number)
        harbour = next((it for it in self.harbours if it.inland == tile.place), None)
        if harbour is None:
            return name
        if harbour.resource == "any":
            return _("{field} with a 3 for 1 harbour", field=name)
        resource = RESOURCE_TITLES[harbour.resource]
        return _("{field} with a 2 for 1 harbour for {resource}", field=name, resource=resource)


def scenery(view: View) -> Scenery:
    island = view.board.island
    return Scenery(
        coast=_coast(island),
        tiles=[
            Tile(PLACES[field.at], field.resource, field.number, pips(field.number))
            for field in view.fields
        ],
        harbours=[_harbour(island, harbour) for harbour in view.harbours],
        corners=[PLACES[at] for at in island.corner_names],
        edges=[PLACES[at] for at in island.edge_names],
    )


def _harbour(island: Island, harbour: HarbourView) -> Harbour:
    shore, inland = PLACES[harbour.at], PLACES[fields_at(island)[harbour.at][0]]
    seaward = _MOORING / STEP[0]
    return Harbour(
        harbour.resource,
        harbour.rate,
        x=round(shore.x + (shore.x - inland.x) * seaward),
        y=round(shore.y + (shore.y - inland.y) * seaward),
        piers=[PLACES[end] for end in harbour.at.split()],
        inland=inland,
    )


def _coast(island: Island) -> str:
    """A path that curves round the outer corners, a little unevenly."""
    fields = [complex(PLACES[at].x, PLACES[at].y) for at in island.field_names]
    middle = sum(fields) / len(fields)
    outer = [
        complex(PLACES[at].x, PLACES[at].y) - middle
        for at, around in zip(island.corner_names, island.corner_fields, strict=True)
        if len(around) < 3
    ]
    outer.sort(key=lambda point: math.atan2(point.imag, point.real))
    bends = [
        middle + point + point / abs(point) * (_BEACH + 4 * math.sin(index * 2.4))
        for index, point in enumerate(outer)
    ]

    def written(point: complex) -> str:
        return f"{point.real:.0f} {point.imag:.0f}"

    curves = "".join(
        f"Q{written(bend)} {written((bend + following) / 2)}"
        for bend, following in zip(bends, bends[1:] + bends[:1], strict=True)
    )
    return f"M{written((bends[-1] + bends[0]) / 2)}{curves}Z"

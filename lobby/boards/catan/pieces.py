"""What stands on the island, and the dice beside it."""

from msgspec import Struct

from games.core.game import View
from lobby.boards.catan.island import PLACES, Place
from lobby.boards.catan.news import News

_KINDS = {"roads": "road", "settlements": "settlement", "cities": "city"}


class Piece(Struct, frozen=True):
    kind: str
    seat: int
    place: Place
    move: int | None
    """The move that built it, if it is new to the viewer."""


class Dice(Struct, frozen=True):
    faces: list[int]
    total: int
    move: int
    seat: int | None
    fields: list[Place]
    """Those that bear the number, but for the robber's."""


def pieces(view: View, news: News) -> tuple[Piece, ...]:
    """Roads first, since buildings cover their ends."""
    return tuple(
        Piece(kind, seat, PLACES[at], news.built.get(at))
        for plural, kind in _KINDS.items()
        for seat, places in enumerate(view[plural])
        for at in places
    )


def dice(view: View, news: News) -> Dice | None:
    if not view["dice"]:
        return None
    total = sum(view["dice"])
    return Dice(
        view["dice"],
        total,
        move=news.roll.number if news.roll else 0,
        seat=news.roll.seat if news.roll else None,
        fields=[
            PLACES[field["at"]]
            for field in view["fields"]
            if field["number"] == total and field["at"] != view["robber"]
        ],
    )

"""The routes of a game night's room. Their docstrings are the API's reference page."""

from typing import Any, Literal

from ninja import Router, Status
from pydantic import BaseModel, ConfigDict, Field

from games.core.i18n import _
from lobby.api.hosting import Named, Total
from lobby.api.routes import answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.boards.registry import presenter_of
from lobby.codes.models import code_for
from lobby.evenings import layout, rooms
from lobby.evenings.overview import Overview
from lobby.matches.opening import Plan
from lobby.refusals import Invalid
from lobby.typed import unisolated

router = Router(tags=["Game night"])

_ROOM = "/{slug:room_id}"


class NewTables(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    game: str = Field(description="A name from `/games`.")
    players: int = Field(description="At each table.")
    options: dict[str, Any] | None = None
    pace: Literal["live", "turn", "untimed"] = "untimed"
    turn_seconds: int | None = None
    empty: int | None = Field(
        None, description="How many empty tables to lay out. If left out, those present are split."
    )


class RoomTable(BaseModel):
    number: int
    match: str
    status: str
    players: list[str]


class Room(BaseModel):
    id: str
    name: str
    code: str | None = Field(description="Null once the room has closed.")
    organiser: str
    present: list[str]
    tables: list[RoomTable]
    score: list[Total]


_REFUSALS = (400, 403, 404, 409, 413, 422)
_A_ROOM = answers(Room, *_REFUSALS)


@router.post("", response=answers(Room, *_REFUSALS, status=201))
def open_a_room(request: AuthenticatedRequest, body: Named) -> Status[Room]:
    """You organise it, and are not checked in."""
    return Status(201, _now(rooms.open_room(request.auth, body.name).pk))


@router.get(_ROOM, response=answers(Room, 404))
def see_a_room(request: AuthenticatedRequest, room_id: str) -> Room:
    """Whoever knows its id may."""
    return _now(room_id)


@router.post(f"{_ROOM}/check-in", response=_A_ROOM)
def check_in(request: AuthenticatedRequest, room_id: str) -> Room:
    """Ask to be seated. Your matches then appear under `/matches`."""
    rooms.check_in(rooms.find(room_id).pk, request.auth, from_page=False)
    return _now(room_id)


@router.post(f"{_ROOM}/check-out", response=_A_ROOM)
def check_out(request: AuthenticatedRequest, room_id: str, body: Named | None = None) -> Room:
    """With a `name`, the organiser drops that player."""
    if body is None:
        rooms.check_out(rooms.find(room_id), request.auth.pk)
        return _now(room_id)
    room = rooms.organised_by(request.auth, room_id)
    named = [it for it in Overview(room).present if unisolated(it.player.stored_name) == body.name]
    if not named:
        raise Invalid(_("Nobody of that name is here."))
    rooms.check_out(room, named[0].player_id)
    return _now(room_id)


@router.post(f"{_ROOM}/tables", response=_A_ROOM)
def set_tables(request: AuthenticatedRequest, room_id: str, body: NewTables) -> Room:
    """For the organiser. Where players bring a deck, a table waits for its `start`."""
    room = rooms.organised_by(request.auth, room_id)
    plan = Plan(
        game=presenter_of(body.game).game.name,
        options=body.options or {},
        **body.model_dump(include={"players", "pace", "turn_seconds"}),
    )
    if body.empty is None:
        layout.seat_everyone(room, plan)
    else:
        layout.lay_out(room, plan, body.empty)
    return _now(room_id)


@router.post(f"{_ROOM}/close", response=_A_ROOM)
def close_a_room(request: AuthenticatedRequest, room_id: str) -> Room:
    """For the organiser. Matches in play go on."""
    rooms.close_room(rooms.organised_by(request.auth, room_id).pk)
    return _now(room_id)


def _now(room_id: str) -> Room:
    room = rooms.find(room_id)
    overview = Overview(room)
    return Room(
        id=room.pk,
        name=room.name,
        code=code_for(room.get_absolute_url()) if room.is_open else None,
        organiser=room.organiser.username,
        present=[unisolated(it.player.stored_name) for it in overview.present],
        tables=[
            RoomTable(
                number=table.number,
                match=table.match.pk,
                status=table.match.status,
                players=[unisolated(seat.name) for seat in table.seats],
            )
            for table in overview.tables
        ],
        score=[Total.of(it) for it in overview.totals],
    )

"""The routes of chat. `lobby.chat` decides who may read and say what."""

from datetime import datetime
from typing import Self

from ninja import Query, Router, Status
from pydantic import BaseModel, ConfigDict, Field

from lobby.api.routes import BAD_BODY, MATCH, answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.chat import lines, models, rooms
from lobby.matches import states
from lobby.typed import unisolated

router = Router(tags=["Chat"])


class Earlier(BaseModel):
    before: int | None = Field(None, ge=0, le=2**62, description="A line's id.")


class NewLine(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    text: str


class Line(BaseModel):
    id: int
    name: str
    text: str
    room: str = Field(description="In a match, `table` or `spectators`.")
    at: datetime

    @classmethod
    def of(cls, line: models.Line) -> Self:
        name = unisolated(line.author.stored_name)
        return cls(id=line.pk, name=name, text=line.text, room=line.room, at=line.said_at)


class Lines(BaseModel):
    items: list[Line] = Field(description=f"The latest {lines.LINES_SHOWN}, the oldest first.")
    has_earlier: bool

    @classmethod
    def of(cls, chat: lines.Chat) -> Self:
        return cls(items=[Line.of(it.line) for it in chat.lines], has_earlier=chat.has_earlier)


@router.get(f"{MATCH}/chat", response=answers(Lines, 400, 404))
def read_a_tables_chat(request: AuthenticatedRequest, match_id: str, page: Query[Earlier]) -> Lines:
    """Players do not hear the spectators until the match is over."""
    return Lines.of(lines.chat_of(states.load(match_id), request.auth, page.before))


@router.post(f"{MATCH}/chat", response=answers(Line, *BAD_BODY, 404, status=201))
def chat_at_a_table(request: AuthenticatedRequest, match_id: str, body: NewLine) -> Status[Line]:
    """With no seat, you speak among the spectators."""
    return Status(201, Line.of(lines.say(match_id, request.auth, body.text)))


@router.get("/chat/{slug:room}", response=answers(Lines, 400, 404))
def read_a_chat_room(request: AuthenticatedRequest, room: str, page: Query[Earlier]) -> Lines:
    """Such as `club`. A room is named as in the address of its page."""
    return Lines.of(lines.chat_in(rooms.open_to(request.auth, room), request.auth, page.before))


@router.post("/chat/{slug:room}", response=answers(Line, *BAD_BODY, 404, status=201))
def chat_in_a_room(request: AuthenticatedRequest, room: str, body: NewLine) -> Status[Line]:
    """A room that does not admit you gives 404."""
    line = lines.say_in(rooms.open_to(request.auth, room), request.auth, body.text)
    return Status(201, Line.of(line))

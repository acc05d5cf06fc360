"""What a program is told. Each is built up from what its reader may know."""

from dataclasses import asdict
from datetime import datetime
from typing import Any, Literal, Self, cast

from pydantic import BaseModel, Field

import games
from games.core.game import Game
from lobby.boards.registry import presenters
from lobby.matches.models import Status
from lobby.matches.states import Chair, MatchState
from lobby.matches.undo import can_ask, request_in
from lobby.typed import unisolated

MatchStatus = Literal["open", "playing", "paused", "finished", "aborted"]


class Error(BaseModel):
    detail: str


class Seat(BaseModel):
    name: str
    is_bot: bool
    deadline: datetime | None = Field(description="When the running clock will run out.")
    stand_in: bool = Field(description="A bot is playing for this player just now.")
    overdue: bool = Field(description="Silent for so long that the others need wait no longer.")


class Request(BaseModel):
    id: int = Field(description="An answer names it.")
    kind: str = Field(description="pace, pause, go-on, call-off, stop-waiting, hand-over or undo.")
    question: str
    seat: int = Field(description="Who asked.")
    terms: dict[str, Any] = Field(description="Such as the `minutes` of a pause.")
    waiting_for: list[int] = Field(description="The seats that have yet to agree.")

    @classmethod
    def open_in(cls, match_state: MatchState) -> Self | None:
        if (proposal := match_state.proposal) is None:
            return None
        question = proposal.question([chair.shown_name for chair in match_state.chairs])
        return cls(
            id=proposal.id,
            kind=proposal.kind,
            question=unisolated(str(question)),
            seat=proposal.seat,
            terms=proposal.terms,
            waiting_for=list(proposal.waiting_for),
        )


class UndoRequest(BaseModel):
    seat: int = Field(description="Who asks to undo their last move.")
    waiting_for: list[int] = Field(description="The seats that have yet to agree.")

    @classmethod
    def open_in(cls, match_state: MatchState) -> Self | None:
        request = request_in(match_state)
        return cls(seat=request.seat, waiting_for=list(request.waiting_for)) if request else None


class Match(BaseModel):
    id: str
    game: str
    status: MatchStatus
    version: int = Field(description="Rises by one with each canonical move and each undo.")
    revision: int = Field(description="Rises with every change of any kind.")
    commitment: str | None = Field(
        description="SHA-256 of the server's share of the deal. None with a chosen `seed`."
    )
    seat: int | None = Field(description="Yours. Seats are drawn when the match starts.")
    waiting_for: list[int] = Field(description="The seats that may act.")
    legal_moves: list[str]
    view: dict[str, Any] | None = Field(
        description="All that you may know, once it has started. `game` says which schema."
    )
    result: list[int] | None = Field(description="Each seat's place, once it is finished.")

    must_act: list[int] = Field(description="The seats that play cannot go on without.")
    retractions: list[str] = Field(description="Moves that take back an answer of yours.")
    can_undo: bool = Field(description="Whether you may ask to undo your last move.")
    undo: UndoRequest | None = Field(description="The open request to undo a move.")
    seated: bool = Field(description="Whether you have a seat.")
    players: int
    seats: list[Seat] = Field(description="In seat order, or before the start in order of arrival.")
    options: dict[str, Any]
    pace: str
    turn_seconds: int
    request: Request | None = Field(description="What the players are asked to agree on.")
    pause_ends_at: datetime | None = Field(description="During a pause that they agreed on.")
    timeout_forfeits: bool
    stops_at_night: bool
    private: bool
    code: str | None = Field(description="While it is open: `/j/{code}/` leads to its page.")
    people_only: bool = Field(description="No bot account and no token can join.")
    rated: bool = Field(description="While it is open: whether it will be, if members fill it.")
    installed: bool = Field(description="False while the site lacks the game. The match is kept.")

    @classmethod
    def seen_by(cls, player_id: int, match_state: MatchState) -> Self:
        chair = match_state.chair_of(player_id)
        seat = chair.number if chair else None
        table = _table_of(match_state)
        is_playing = match_state.status == Status.PLAYING
        waiting_for = table.waiting_for() if table and is_playing else []
        must_act = table.must_act() if table and is_playing else []
        held_back = seat if table and chair and match_state.waits_for_bots(chair) else None
        return cls(
            id=match_state.id,
            game=match_state.game,
            status=cast(MatchStatus, match_state.status),
            version=match_state.version,
            revision=match_state.revision,
            commitment=None if match_state.is_seeded else match_state.commitment,
            seat=seat,
            waiting_for=[it for it in waiting_for if it != held_back],
            legal_moves=match_state.legal_moves(chair) if table else [],
            view=table.view(seat) if table else None,
            result=match_state.result,
            must_act=[it for it in must_act if it != held_back],
            retractions=match_state.retractions(chair) if table else [],
            can_undo=can_ask(match_state, chair),
            undo=UndoRequest.open_in(match_state),
            seated=chair is not None,
            players=match_state.size,
            seats=[
                Seat(
                    name=unisolated(each.name),
                    is_bot=each.player_id is None or each.is_bot_account,
                    deadline=each.deadline,
                    stand_in=each.timed_out or bool(each.stand_in),
                    overdue=each.is_overdue,
                )
                for each in match_state.chairs
            ],
            options=match_state.options,
            pace=match_state.pace,
            turn_seconds=match_state.turn_seconds,
            request=Request.open_in(match_state),
            pause_ends_at=match_state.pause_ends_at,
            timeout_forfeits=match_state.timeout_forfeits,
            stops_at_night=match_state.stops_at_night,
            private=match_state.is_private,
            code=match_state.code if match_state.status == Status.OPEN else None,
            people_only=match_state.people_only,
            rated=match_state.is_rated,
            installed=match_state.game in presenters(),
        )


def may_move(match_state: MatchState, chair: Chair) -> bool:
    return _table_of(match_state) is not None and bool(match_state.legal_moves(chair))


def _table_of(match_state: MatchState) -> games.Table | None:
    """None before the start, and when the engine cannot load the match."""
    try:
        return match_state.table if match_state.has_started else None
    except games.RecordError:
        return None


class Page(BaseModel):
    items: list[Match]
    count: int = Field(description="How many there are on all the pages.")


class Ticket(BaseModel):
    ticket: str
    commitment: str = Field(description="That of the table which this ticket will open.")


class Account(BaseModel):
    name: str
    is_bot: bool


class Rules(BaseModel):
    name: str
    title: str
    players: list[int]
    options: list[dict[str, Any]]

    @classmethod
    def of(cls, game: Game[Any, Any]) -> Self:
        options = [{"kind": option.kind, **asdict(option)} for option in game.options]
        return cls(name=game.name, title=game.title, players=list(game.players), options=options)


class Cards(BaseModel):
    items: list[dict[str, Any]] = Field(description="Each has `id`, `name` and `text`, and more.")


class Games(BaseModel):
    items: list[Rules]

"""The route by which a program reads a match's log."""

from datetime import datetime
from typing import Any, Self

import msgspec
from ninja import Query, Router
from pydantic import BaseModel, Field

from games.core.game import Game
from games.core.limits import MAX_MOVES
from lobby.api.routes import MATCH, answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.matches import log, states
from lobby.matches.models import Move

router = Router(tags=["Matches"])


class Window(BaseModel):
    after: int = Field(0, ge=0, le=100 * MAX_MOVES, description="A version of the match.")
    limit: int = Field(100, ge=1, le=500)


class LoggedMove(BaseModel):
    version: int = Field(description="The match's, after this entry.")
    seat: int
    move: str | None = Field(description="Canonical text. None where it names something hidden.")
    events: list[dict[str, Any]] = Field(description="As you may see them. Each has a `kind`.")
    undoes: int | None = Field(description="For an undo: drop the entries from this version on.")
    by: str = Field(description="player, bot, stand-in, forced, clock or staff.")
    at: datetime

    @classmethod
    def seen_by(cls, seat: int | None, move: Move, game: Game[Any, Any]) -> Self:
        is_known = move.seat == seat or move.undoes is not None or not game.is_secret(move.text)
        return cls(
            version=move.number,
            seat=move.seat,
            move=move.text if is_known else None,
            events=msgspec.to_builtins(game.seen_by(game.load_events(move.events), seat)),
            undoes=move.undoes,
            by=move.made_by,
            at=move.made_at,
        )


class Log(BaseModel):
    items: list[LoggedMove]
    count: int = Field(description="How many there are after that version, on all the pages.")
    version: int = Field(description="The match's present one.")


@router.get(f"{MATCH}/events", response=answers(Log, 400, 404, 409))
def read_the_log(request: AuthenticatedRequest, match_id: str, window: Query[Window]) -> Log:
    """The oldest first. For the next page, send the last item's `version` as `after`."""
    match, seats = states.read(match_id)
    seat = next((it.number for it in seats if it.player_id == request.auth.pk), None)
    moves = log.moves(match_id, window.after, match.version)[: window.limit]
    items = [LoggedMove.seen_by(seat, move, match.rules) for move in moves]
    return Log(items=items, count=max(match.version - window.after, 0), version=match.version)

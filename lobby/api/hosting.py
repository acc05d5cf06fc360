"""The routes of a table's host and of its next game. Their docstrings are the reference page."""

from typing import Self

from ninja import Router
from pydantic import BaseModel, ConfigDict, Field

from games.core.i18n import _
from lobby.api import bodies, responses
from lobby.api.routes import answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.boards.registry import presenter_of
from lobby.evenings import score
from lobby.matches import hosting, seating, states
from lobby.matches.deal import Ticket
from lobby.matches.rematch import ask_for_rematch
from lobby.refusals import Invalid
from lobby.typed import unisolated

router = Router(tags=["Game night"])

_MATCH = "/{slug:match_id}"
_A_MATCH = answers(responses.Match, 400, 403, 404, 409, 413, 422)


class Named(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    name: str


class Order(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    by_lot: bool = Field(False, description="Gives the chosen order up again.")
    name: str | None = Field(None, description="Whom to move. If left out, the order stays.")
    position: int = Field(1, description="From 1, who starts.")


class NextGame(bodies.Seating):
    game: str | None = Field(
        None, description="If left out: the one that another has chosen, or else the same again."
    )
    ticket: str = Field("", description="From `/tickets`. The first to ask needs one for a `word`.")


class Total(BaseModel):
    name: str
    place: int
    points: float = Field(description="Each match gives the share of opponents beaten.")
    played: int

    @classmethod
    def of(cls, total: score.Total) -> Self:
        name = unisolated(total.seat.name)
        return cls(name=name, place=total.place, points=total.points, played=total.played)


class RunningScore(BaseModel):
    items: list[Total]


@router.post(f"{_MATCH}/order", response=_A_MATCH)
def order_the_seats(request: AuthenticatedRequest, match_id: str, body: Order) -> responses.Match:
    """For the host. The match is then friendly, and a full table waits for `start`."""
    if body.by_lot:
        hosting.draw_order(match_id, request.auth)
    elif body.name is None:
        hosting.keep_order(match_id, request.auth)
    else:
        hosting.move_seat(match_id, request.auth, _seat_id(match_id, body.name), body.position)
    return _now(request, match_id)


@router.post(f"{_MATCH}/start", response=_A_MATCH)
def start_a_table(request: AuthenticatedRequest, match_id: str) -> responses.Match:
    """For the host, with those who are seated."""
    seating.start_early(match_id, request.auth)
    return _now(request, match_id)


@router.post(f"{_MATCH}/host", response=_A_MATCH)
def pass_the_table(request: AuthenticatedRequest, match_id: str, body: Named) -> responses.Match:
    """For the host of an open table, to one of its players."""
    hosting.pass_table(match_id, request.auth, _seat_id(match_id, body.name))
    return _now(request, match_id)


@router.post(f"{_MATCH}/next", response=_A_MATCH)
def play_on(
    request: AuthenticatedRequest, match_id: str, body: NextGame | None = None
) -> responses.Match:
    """After a match: the first to ask opens the company's next table, and the others sit down."""
    body, last = body or NextGame.model_validate({}), states.load(match_id)
    next_id = ask_for_rematch(
        match_id,
        request.auth,
        Ticket.from_form(body.ticket),
        body.word,
        game=presenter_of(body.game or last.rematch_game or last.game).game.name,
        setup=body.setup,
        by_token=True,
    )
    return _now(request, next_id)


@router.get(f"{_MATCH}/score", response=answers(RunningScore, 404))
def see_the_running_score(request: AuthenticatedRequest, match_id: str) -> RunningScore:
    """Of this table's players, over their evening. It is empty at their first match."""
    return RunningScore(items=[Total.of(it) for it in score.at_table(states.load(match_id))])


def _seat_id(match_id: str, name: str) -> int:
    for chair in states.load(match_id).chairs:
        if unisolated(chair.name) == name:
            return chair.id
    raise Invalid(_("Nobody of that name is here."))


def _now(request: AuthenticatedRequest, match_id: str) -> responses.Match:
    return responses.Match.seen_by(request.auth.pk, states.load(match_id))

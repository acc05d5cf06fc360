"""The routes of tournaments. Their docstrings are the API's reference page."""

from datetime import datetime
from typing import Any, Literal, Self, cast

from ninja import Query, Router, Status
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

import games
from lobby.api import listing
from lobby.api.routes import answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.tournaments import entries, organising, states
from lobby.tournaments.pages.lists import Lists

router = Router(tags=["Tournaments"])

Format = Literal["league", "swiss", "knockout", "series"]
TournamentStatus = Literal["open", "running", "finished", "cancelled"]
_ONE = "/{slug:tournament_id}"


class NewTournament(BaseModel):
    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        json_schema_extra={
            "examples": [{"name": "Winter cup", "game": games.names()[0], "format": "swiss"}]
        },
    )

    name: str
    game: str = Field(description="A name from `/games`.")
    format: Format
    table_size: int | None = Field(
        None, description="If left out: two, or for a series or a larger game the most it allows."
    )
    rounds: int | None = Field(
        None, description="Of a Swiss or a series. If left out, it suits the number of entrants."
    )
    options: dict[str, Any] | None = None
    pace: Literal["live", "turn"] | None = Field(None, description="If left out: by turn.")
    turn_seconds: int | None = None
    rated: bool | None = Field(
        None,
        description="If left out, each match is rated if it can be. "
        "`true` refuses house rules and guests.",
    )
    private: bool = Field(False, description="Only those who know the id can find it.")
    starts_at: AwareDatetime | None = Field(
        None, strict=False, description="With its offset. If left out, it is started by hand."
    )
    most_entrants: int | None = None


class Entry(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    setup: dict[str, Any] | None = Field(
        default=None, description="What you bring in private to every round, such as a deck."
    )


class TournamentTable(BaseModel):
    match: str | None = Field(description="Null where too few were left to play.")
    players: list[str] = Field(description="In seat order.")


class Round(BaseModel):
    tables: list[TournamentTable]
    byes: list[str]

    @classmethod
    def of(cls, round_: states.RoundState) -> Self:
        tables = [
            TournamentTable(
                match=table.match_id,
                players=[
                    it.player.username for it in table.entrants if it.pk not in table.unseated
                ],
            )
            for table in round_.tables
            if not table.awaits_its_match
        ]
        return cls(tables=tables, byes=[it.player.username for it in round_.byes])


class Standing(BaseModel):
    name: str
    place: int = Field(description="Those whom no tie-break parts share it.")
    points: float
    presence: str = Field(description="`present`, `absent`, `withdrawn` or `removed`.")


class Tournament(BaseModel):
    id: str
    name: str
    game: str
    format: Format
    status: TournamentStatus
    rounds: list[Round] = Field(description="Those that have begun.")
    standings: list[Standing] = Field(description="Every entrant, the best first.")

    organiser: str
    table_size: int
    round_count: int | None = Field(description="Of a Swiss or a series, once it is known.")
    options: dict[str, Any]
    pace: str
    turn_seconds: int
    rated: bool | None
    private: bool
    starts_at: datetime | None
    most_entrants: int
    paused: bool = Field(description="No new round begins until the organiser goes on.")
    revision: int = Field(description="Rises with every change.")

    @classmethod
    def of(cls, state: states.TournamentState) -> Self:
        tournament = state.tournament
        return cls(
            id=tournament.pk,
            name=tournament.name,
            game=tournament.game,
            format=cast(Format, tournament.format),
            status=cast(TournamentStatus, tournament.status),
            rounds=[Round.of(it) for it in state.rounds if it.has_begun],
            standings=[
                Standing(
                    name=state.entrants[it.player].player.username,
                    place=it.place,
                    points=it.points,
                    presence=state.entrants[it.player].presence,
                )
                for it in state.standings
            ],
            organiser=tournament.organiser.username,
            table_size=tournament.table_size,
            round_count=tournament.round_count,
            options=tournament.options,
            pace=tournament.pace,
            turn_seconds=tournament.turn_seconds,
            rated=tournament.asked_rated,
            private=tournament.is_private,
            starts_at=tournament.starts_at,
            most_entrants=tournament.most_entrants,
            paused=tournament.is_paused,
            revision=tournament.revision,
        )


class Tournaments(BaseModel):
    items: list[Tournament]
    count: int = Field(description="How many there are on all the pages.")


@router.post("", response=answers(Tournament, 400, 403, 413, 422, status=201))
def organise_a_tournament(request: AuthenticatedRequest, body: NewTournament) -> Status[Tournament]:
    """You organise it, and are not entered."""
    asked = body.model_dump(exclude={"private", "options"})
    plan = organising.Plan(**asked, options=body.options or {}, is_private=body.private)
    return Status(201, _now(organising.organise(request.auth, plan).pk))


@router.get("", response=answers(Tournaments, 400, 422))
def list_tournaments(
    request: AuthenticatedRequest,
    paging: Query[listing.Paging],
    status: TournamentStatus | None = None,
) -> Tournaments:
    """The public ones, and those that you organise or have joined. The newest first."""
    found = Lists(request.auth).all()
    found = found.filter(status=status) if status else found
    ordered = found.select_related("organiser").order_by("-created_at", "pk")
    page = list(ordered[paging.span])
    items = [Tournament.of(it) for it in states.states_of(page)]
    return Tournaments(items=items, count=found.count())


@router.get(_ONE, response=answers(Tournament, 404))
def see_a_tournament(request: AuthenticatedRequest, tournament_id: str) -> Tournament:
    return _now(tournament_id)


@router.post(f"{_ONE}/join", response=answers(Tournament, 400, 404, 409, 413, 422))
def join_a_tournament(
    request: AuthenticatedRequest, tournament_id: str, body: Entry | None = None
) -> Tournament:
    """Joining again brings you back after a missed match or a withdrawal. Your matches appear
    under `/matches`, and one in which you let your first turn run out is lost."""
    entries.join(tournament_id, request.auth, body.setup if body else None, by_token=True)
    return _now(tournament_id)


@router.post(f"{_ONE}/withdraw", response=answers(Tournament, 404, 409))
def withdraw_from_a_tournament(request: AuthenticatedRequest, tournament_id: str) -> Tournament:
    """A match of yours that is under way goes on, and counts."""
    entries.withdraw(tournament_id, request.auth)
    return _now(tournament_id)


@router.post(f"{_ONE}/start", response=answers(Tournament, 403, 404, 409))
def start_a_tournament(request: AuthenticatedRequest, tournament_id: str) -> Tournament:
    """For its organiser and the staff. The first round begins a moment later."""
    organising.start(tournament_id, request.auth)
    return _now(tournament_id)


def _now(tournament_id: str) -> Tournament:
    return Tournament.of(states.load(tournament_id))

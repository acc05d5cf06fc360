"""The routes of profiles, ratings and leaderboards."""

from datetime import datetime
from typing import Self

from ninja import Query, Router
from pydantic import BaseModel, Field

from lobby.accounts.models import member_named
from lobby.api import listing, owners, responses
from lobby.api.routes import answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.boards.registry import presenter_of
from lobby.ratings import leaderboards
from lobby.tables import lists

router = Router(tags=["Players"])


class Rating(BaseModel):
    name: str
    is_bot: bool
    game: str
    rating: int
    is_provisional: bool
    played: int = Field(description="Rated matches.")
    rank: int | None = Field(description="None for one who is not on the leaderboard.")

    @classmethod
    def of(cls, standing: leaderboards.Standing) -> Self:
        rating = standing.rating
        return cls(
            name=rating.player.username,
            is_bot=rating.player.is_bot,
            game=rating.game,
            rating=rating.points,
            is_provisional=rating.is_provisional,
            played=rating.played,
            rank=standing.rank,
        )


class Leaderboard(BaseModel):
    items: list[Rating]


class Profile(BaseModel):
    name: str
    is_bot: bool
    owner: str | None = Field(description="A bot's, once they have agreed to be named.")
    joined_at: datetime
    ratings: list[Rating] = Field(description="The game most played comes first.")


@router.get("/players/{name}", response=answers(Profile, 404))
def see_a_profile(request: AuthenticatedRequest, name: str) -> Profile:
    """Guests have none."""
    player = member_named(name)
    owner = owners.owner_of(player)
    return Profile(
        name=player.username,
        is_bot=player.is_bot,
        owner=owner.username if owner else None,
        joined_at=player.date_joined,
        ratings=[Rating.of(leaderboards.standing_of(it)) for it in leaderboards.ratings_of(player)],
    )


@router.get("/players/{name}/matches", response=answers(responses.Page, 400, 404))
def list_a_players_matches(
    request: AuthenticatedRequest, name: str, paging: Query[listing.Paging], game: str = ""
) -> responses.Page:
    """Running ones first, and then the latest. A private one shows only to those in it."""
    matches = lists.played_by(member_named(name), request.auth, listing.game_named(game))
    return listing.page(matches, paging, request.auth)


@router.get("/leaderboards/{slug:game}", response=answers(Leaderboard, 404))
def see_a_leaderboard(request: AuthenticatedRequest, game: str) -> Leaderboard:
    """The best 100."""
    best = leaderboards.leaders(presenter_of(game).game.name, leaderboards.LEADERS_IN_FULL)
    return Leaderboard(items=[Rating.of(it) for it in best])

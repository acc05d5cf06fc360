"""The routes of members and of invitations to a table. Their docstrings are the reference page."""

from typing import Literal

from ninja import Query, Router, Status
from pydantic import BaseModel, ConfigDict, Field

from lobby.accounts.models import member_named
from lobby.api import listing, responses
from lobby.api.routes import BAD_BODY, MATCH, answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.matches import states
from lobby.matches.models import Match
from lobby.members import directory, following, invitations

router = Router(tags=["Members"])


class Member(BaseModel):
    name: str
    is_bot: bool
    is_here: bool = Field(description="They have looked at the site in the last few minutes.")


class Members(BaseModel):
    items: list[Member]
    count: int = Field(description="How many there are on all the pages.")


class Invitees(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    names: list[str] = Field(max_length=invitations.INVITATIONS_AN_HOUR)


@router.get("/members", response=answers(Members, 400, 422))
def list_the_members(
    request: AuthenticatedRequest,
    paging: Query[listing.Paging],
    q: str = "",
    show: Literal["here", "following"] | None = None,
) -> Members:
    """By name. `q` keeps those whose name contains it."""
    found = directory.find(request.auth, show or "", q)
    here = set(directory.here_now(request.auth).values_list("pk", flat=True))
    shown = found[paging.span]
    items = [Member(name=it.username, is_bot=it.is_bot, is_here=it.pk in here) for it in shown]
    return Members(items=items, count=found.count())


@router.post("/members/{name}/follow", response=answers(None, 403, 404, 409, 422, status=204))
def follow_a_member(request: AuthenticatedRequest, name: str) -> Status[None]:
    """They are not told."""
    following.follow(request.auth, member_named(name))
    return Status(204, None)


@router.post("/members/{name}/unfollow", response=answers(None, 404, status=204))
def stop_following_a_member(request: AuthenticatedRequest, name: str) -> Status[None]:
    """It is no error if you did not follow them."""
    following.unfollow(request.auth, member_named(name))
    return Status(204, None)


@router.get("/invitations", response=answers(responses.Page, 400, 422))
def list_your_invitations(
    request: AuthenticatedRequest, paging: Query[listing.Paging]
) -> responses.Page:
    """The tables to which you are invited by name, the newest first. To accept, join."""
    tables = Match.objects.filter(pk__in=invitations.pending_for(request.auth).values("match"))
    return listing.page(tables.order_by("-opened_at", "pk"), paging, request.auth)


@router.post(f"{MATCH}/invite", response=answers(responses.Match, *BAD_BODY, 403, 404, 409))
def invite_to_your_table(
    request: AuthenticatedRequest, match_id: str, body: Invitees
) -> responses.Match:
    """All or none. A seat is kept for 15 minutes at a live table, and otherwise for two days."""
    invitations.invite(match_id, request.auth, list(dict.fromkeys(map(member_named, body.names))))
    return responses.Match.seen_by(request.auth.pk, states.load(match_id))


@router.post(f"{MATCH}/invitations/{{name}}/withdraw", response=answers(None, 403, 404, status=204))
def withdraw_an_invitation(request: AuthenticatedRequest, match_id: str, name: str) -> Status[None]:
    """The seat is free again."""
    invitations.withdraw(match_id, request.auth, member_named(name))
    return Status(204, None)


@router.post(f"{MATCH}/invitations/decline", response=answers(None, 404, status=204))
def decline_an_invitation(request: AuthenticatedRequest, match_id: str) -> Status[None]:
    """The seat is free again, and the host is told."""
    invitations.decline(match_id, request.auth)
    return Status(204, None)

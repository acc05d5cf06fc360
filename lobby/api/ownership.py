"""The routes by which a bot names its owner, and the owner agrees."""

from ninja import Router, Status
from pydantic import BaseModel, ConfigDict, Field

from lobby.accounts.models import member_named
from lobby.api import owners
from lobby.api.requests import Answer
from lobby.api.routes import BAD_BODY, answers
from lobby.api.tokens import AuthenticatedRequest

router = Router(tags=["Players"])


class Owner(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    name: str | None = Field(description="A member's, or `null` for nobody.")


@router.post("/me/owner", response=answers(None, *BAD_BODY, 404, status=204))
def name_your_owner(request: AuthenticatedRequest, body: Owner) -> Status[None]:
    """For a bot. Its profile shows the name once that member has agreed."""
    owners.name(request.auth, None if body.name is None else member_named(body.name))
    return Status(204, None)


@router.post("/me/bots/{name}", response=answers(None, *BAD_BODY, 404, status=204))
def agree_to_own_a_bot(request: AuthenticatedRequest, name: str, body: Answer) -> Status[None]:
    """One that names you as its owner. `false` takes your name off it."""
    owners.answer(request.auth, member_named(name), agrees=body.agree)
    return Status(204, None)

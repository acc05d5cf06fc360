"""The routes of challenges. To a program, an invitation and a rematch are challenges too."""

from dataclasses import dataclass
from typing import Literal, Self

from ninja import Query, Router, Status
from pydantic import BaseModel, Field

from lobby.access.blocks import blocked_ids
from lobby.accounts.models import Player, member_named
from lobby.api import bodies, listing, responses
from lobby.api.routes import BAD_BODY, answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.boards.registry import presenters
from lobby.matches import models, rematch, seating, states
from lobby.matchmaking import challenges
from lobby.members import invitations
from lobby.refusals import NotFound
from lobby.typed import unisolated

router = Router(tags=["Challenges"])

Kind = Literal["challenge", "invitation", "rematch"]


@dataclass(frozen=True)
class KeptSeat:
    match_id: str
    kind: Kind
    by: Player


class Challenge(BaseModel):
    id: str = Field(description="That of its match.")
    kind: Kind
    challenger: str
    match: responses.Match = Field(description="The open table, with its terms.")

    @classmethod
    def of(cls, kept: KeptSeat, player: Player) -> Self:
        match = responses.Match.seen_by(player.pk, states.load(kept.match_id))
        name = unisolated(kept.by.stored_name)
        return cls(id=kept.match_id, kind=kept.kind, challenger=name, match=match)


class Challenges(BaseModel):
    items: list[Challenge]
    count: int = Field(description="How many there are on all the pages.")


class NewChallenge(bodies.Terms):
    name: str = Field(description="Whom you challenge.")
    players: int = 2


def waiting_for(player: Player) -> list[KeptSeat]:
    """Without those that come across a block."""
    tables = player.kept_tables.filter(status=models.Status.OPEN, game__in=presenters())
    if not tables.exists():  # Each stream asks every few seconds.
        return []
    rematches = tables.exclude(rematch_of="").exclude(seats__player__in=blocked_ids(player))
    kept = [
        *(KeptSeat(it.pk, "rematch", it.host) for it in rematches.select_related("host")),
        *(KeptSeat(it.pk, "challenge", it.challenger) for it in challenges.pending_for(player)),
        *(
            KeptSeat(it.match_id, "invitation", it.inviter)
            for it in invitations.pending_for(player)
        ),
    ]
    return list({it.match_id: it for it in kept}.values())


@router.get("", response=answers(Challenges, 400))
def list_your_challenges(
    request: AuthenticatedRequest, paging: Query[listing.Paging]
) -> Challenges:
    """Those that wait for your answer."""
    waiting = waiting_for(request.auth)
    items = [Challenge.of(it, request.auth) for it in waiting[paging.span]]
    return Challenges(items=items, count=len(waiting))


@router.post("", response=answers(responses.Match, *BAD_BODY, 404, 409, status=201))
def challenge_a_member(
    request: AuthenticatedRequest, body: NewChallenge
) -> Status[responses.Match]:
    """Opens a private table with a seat kept for them. To withdraw, leave it."""
    issued = challenges.issue(
        request.auth,
        member_named(body.name),
        body.plan(),
        ticket=body.checked_ticket(),
        word=body.word,
        setup=body.setup,
        by_token=True,
    )
    return Status(201, responses.Match.seen_by(request.auth.pk, states.load(issued.pk)))


@router.post("/{slug:match_id}/accept", response=answers(responses.Match, *BAD_BODY, 404, 409))
def accept_a_challenge(
    request: AuthenticatedRequest, match_id: str, body: bodies.Seating | None = None
) -> responses.Match:
    """You sit down. It is safe to accept twice."""
    player, body = request.auth, body or bodies.Seating()
    match_state = states.load(match_id)
    if match_state.chair_of(player.pk) is None:
        setup = body.setup
        if _find(match_id, player).kind == "rematch" and setup is None:
            earlier = player.seats.filter(
                match=match_state.rematch_of, match__game=match_state.game
            )
            setup = earlier.values_list("setup", flat=True).first()
        match_state = seating.join(match_id, player, body.word, setup, by_token=True)
    return responses.Match.seen_by(player.pk, match_state)


@router.post("/{slug:match_id}/decline", response=answers(None, 404, 409, status=204))
def decline_a_challenge(request: AuthenticatedRequest, match_id: str) -> Status[None]:
    """Its maker is told."""
    match _find(match_id, request.auth).kind:
        case "challenge":
            challenges.decline(match_id, request.auth)
        case "invitation":
            invitations.decline(match_id, request.auth)
        case "rematch":
            rematch.decline_rematch(states.load(match_id).rematch_of, request.auth)
    return Status(204, None)


def _find(match_id: str, player: Player) -> KeptSeat:
    for kept in waiting_for(player):
        if kept.match_id == match_id:
            return kept
    raise NotFound(challenges.IS_GONE)

"""The routes by which the players of a running match settle things among themselves."""

from typing import Literal

from django.urls import reverse
from ninja import Router
from pydantic import BaseModel, ConfigDict, Field

from lobby import links
from lobby.accounts.models import player_named
from lobby.api import responses
from lobby.api.routes import BAD_BODY, MATCH, answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.matches import consent, giving_up, handover, more_time, pauses, states

router = Router(tags=["Among players"])

_A_MATCH = answers(responses.Match, *BAD_BODY, 403, 404, 409)


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewRequest(_Body):
    kind: Literal["pace", "pause", "go-on", "call-off", "stop-waiting"]
    pace: str = Field("", description="For `pace`: live, turn or untimed.")
    turn_seconds: int | None = Field(None, description="For `pace`.")
    minutes: int = Field(5, description="For `pause`: from 1 to 60.")


class Answer(_Body):
    agree: bool = Field(description="`false` declines a request, or withdraws your own.")


class Gift(_Body):
    seat: int


class NewSeatOffer(_Body):
    to: str | None = Field(None, description="A player's name. If left out: whoever has the token.")


class SeatOffer(BaseModel):
    token: str
    link: str = Field(description="The page on which a person asks for the seat.")


class TakeOver(_Body):
    token: str


def _seen(request: AuthenticatedRequest, match_id: str) -> responses.Match:
    return responses.Match.seen_by(request.auth.pk, states.load(match_id))


@router.post(f"{MATCH}/requests", response=_A_MATCH)
def ask_the_others(
    request: AuthenticatedRequest, match_id: str, body: NewRequest
) -> responses.Match:
    """It is the match's `request` until all have agreed. The site's bots agree at once."""
    match body.kind:
        case "pace":
            consent.ask_for_pace(match_id, request.auth, body.pace, body.turn_seconds)
        case "pause":
            pauses.ask_for_pause(match_id, request.auth, body.minutes)
        case "go-on":
            pauses.ask_to_go_on(match_id, request.auth)
        case "call-off":
            giving_up.ask_to_call_off(match_id, request.auth)
        case "stop-waiting":
            giving_up.stop_waiting(match_id, request.auth)
    return _seen(request, match_id)


@router.post(f"{MATCH}/requests/{{int:request_id}}", response=_A_MATCH)
def answer_a_request(
    request: AuthenticatedRequest, match_id: str, request_id: int, body: Answer
) -> responses.Match:
    """409 if that request is no longer the open one."""
    consent.answer(match_id, request.auth, request_id, agrees=body.agree)
    return _seen(request, match_id)


@router.post(f"{MATCH}/more-time", response=_A_MATCH)
def give_more_time(request: AuthenticatedRequest, match_id: str, body: Gift) -> responses.Match:
    """One more turn's time for another seat, and at most a day."""
    more_time.give(match_id, request.auth, body.seat)
    return _seen(request, match_id)


@router.post(f"{MATCH}/let-a-bot-play", response=answers(responses.Match, 403, 404, 409))
def let_a_bot_play(request: AuthenticatedRequest, match_id: str) -> responses.Match:
    """In each seat that is `overdue`, until its player takes it back."""
    giving_up.let_a_bot_play(match_id, request.auth)
    return _seen(request, match_id)


@router.post(f"{MATCH}/hand-over", response=answers(SeatOffer, *BAD_BODY, 403, 404, 409))
def offer_your_seat(
    request: AuthenticatedRequest, match_id: str, body: NewSeatOffer | None = None
) -> SeatOffer:
    """In a friendly match. It replaces your earlier offer."""
    named = player_named(body.to) if body and body.to is not None else None
    token = handover.offer(match_id, request.auth, named)
    path = reverse("take_over_seat", args=[match_id, token])
    return SeatOffer(token=token, link=links.shareable(request, path))


@router.delete(f"{MATCH}/hand-over", response=answers(responses.Match, 403, 404))
def keep_your_seat(request: AuthenticatedRequest, match_id: str) -> responses.Match:
    """Withdraws your offer."""
    handover.withdraw_offer(match_id, request.auth)
    return _seen(request, match_id)


@router.post(f"{MATCH}/take-over", response=_A_MATCH)
def ask_for_a_seat(request: AuthenticatedRequest, match_id: str, body: TakeOver) -> responses.Match:
    """It is yours once the other players have agreed."""
    handover.ask_for_seat(match_id, request.auth, body.token, by_token=True)
    return _seen(request, match_id)

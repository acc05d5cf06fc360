"""The routes of holidays."""

from datetime import date, datetime
from typing import Self

from django.utils import timezone
from ninja import Router, Status
from pydantic import BaseModel, ConfigDict, Field

from lobby.accounts.models import Player
from lobby.api.routes import BAD_BODY, answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.holidays import away

router = Router(tags=["Holidays"])


class NewHoliday(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    days: int
    first_day: date | None = Field(None, strict=False, description="If left out, it begins now.")


class Holiday(BaseModel):
    id: int
    begins_at: datetime
    ends_at: datetime


class Holidays(BaseModel):
    items: list[Holiday] = Field(description="The one under way, and those that are booked.")
    days_left: int

    @classmethod
    def of(cls, player: Player) -> Self:
        ahead = player.holidays.filter(ends_at__gt=timezone.now()).order_by("began_at")
        items = [Holiday(id=it.pk, begins_at=it.began_at, ends_at=it.ends_at) for it in ahead]
        return cls(items=items, days_left=away.days_in(away.time_left(player)))


@router.get("", response=answers(Holidays))
def list_your_holidays(request: AuthenticatedRequest) -> Holidays:
    """During one, your clocks stand still in matches by turn."""
    return Holidays.of(request.auth)


@router.post("", response=answers(Holidays, *BAD_BODY, 409, status=201))
def take_a_holiday(request: AuthenticatedRequest, body: NewHoliday) -> Status[Holidays]:
    """From now, or from the midnight that begins `first_day` in your time zone."""
    away.begin(request.auth, body.days, body.first_day)
    return Status(201, Holidays.of(request.auth))


@router.post("/end", response=answers(Holidays))
def come_back_early(request: AuthenticatedRequest) -> Holidays:
    """You keep the time not taken."""
    away.end_early(request.auth)
    return Holidays.of(request.auth)


@router.post("/{int:holiday_id}/cancel", response=answers(Holidays, 404, 409))
def cancel_a_holiday(request: AuthenticatedRequest, holiday_id: int) -> Holidays:
    """One that has yet to begin."""
    away.cancel(request.auth, holiday_id)
    return Holidays.of(request.auth)

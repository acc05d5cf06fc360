"""The routes of standing orders. Their docstrings are the reference page."""

from ninja import Router
from pydantic import BaseModel, ConfigDict, Field

from lobby.api.routes import BAD_BODY, MATCH, answers
from lobby.api.tokens import AuthenticatedRequest
from lobby.matches import giving_orders, orders
from lobby.matches.models import Seat

router = Router(tags=["Standing orders"])


class StandingOrder(BaseModel):
    name: str
    label: str
    given: bool
    looks_at_secrets: bool = Field(description="It acts on some hands and not on others.")


class StandingOrders(BaseModel):
    items: list[StandingOrder]


class GivenOrders(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    orders: list[str] = Field(max_length=50, description="Their names. Those left out end.")


@router.get(f"{MATCH}/orders", response=answers(StandingOrders, 403, 404, 409))
def list_your_standing_orders(request: AuthenticatedRequest, match_id: str) -> StandingOrders:
    """All that this match has, and which of them you have given."""
    return _orders_of(giving_orders.own_seat(match_id, request.auth))


@router.post(f"{MATCH}/orders", response=answers(StandingOrders, *BAD_BODY, 403, 404, 409))
def give_standing_orders(
    request: AuthenticatedRequest, match_id: str, body: GivenOrders
) -> StandingOrders:
    """In a running match. Nobody is told, and its `revision` stays as it is."""
    return _orders_of(giving_orders.give(match_id, request.auth, body.orders))


def _orders_of(seat: Seat) -> StandingOrders:
    items = [
        StandingOrder(
            name=order.name,
            label=str(order.label),
            given=order.name in seat.orders,
            looks_at_secrets=order.looks_at_secrets,
        )
        for order in orders.offered(seat.match)
    ]
    return StandingOrders(items=items)

"""What a seat may know."""

import msgspec

from games.core.shedding.state import SheddingView
from games.whot.cards import Card, Shape
from games.whot.state import HouseRules, State


class View(SheddingView[Card], frozen=True, kw_only=True):
    request: Shape | None
    pick: int
    hold_on: bool
    house: HouseRules = msgspec.field(name="options")
    totals: list[int | None] | None


def view(state: State, seat: int | None) -> View:
    return View(
        **state.common_view(seat),
        request=state.request,
        pick=state.pick,
        hold_on=state.hold_on,
        house=state.house,
        totals=state.totals() if state.over else None,
    )

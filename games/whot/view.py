"""What a seat may know."""

import msgspec

from games.core.shedding.state import SheddingView
from games.whot.cards import Card, Shape
from games.whot.state import Count, HouseRules, State


class View(SheddingView[Card], frozen=True, kw_only=True, omit_defaults=True):
    request: Shape | None
    pick: int
    hold_on: bool
    house: HouseRules = msgspec.field(name="options")
    totals: list[int | None] | None
    # Only a knock-out has the rest.
    round: int | None = None
    out: list[int] | None = None
    """In the order of their going, whether they were knocked out or left."""
    count: Count | None = None

    @property
    def out_of_play(self) -> list[int]:
        return self.out or self.left


def view(state: State, seat: int | None) -> View:
    is_knockout = state.house.knockout
    return View(
        **state.common_view(seat),
        request=state.request,
        pick=state.pick,
        hold_on=state.hold_on,
        house=state.house,
        totals=state.totals() if state.over else None,
        round=state.round if is_knockout else None,
        out=state.out_of_play if is_knockout else None,
        count=state.count and state.count.copy(),
    )

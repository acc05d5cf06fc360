"""What a seat may know."""

import msgspec

from games.core.game import View
from games.whot.state import State


def view(state: State, seat: int | None) -> View:
    return {
        **state.common_view(seat),
        "request": str(state.request) if state.request else None,
        "pick": state.pick,
        "hold_on": state.hold_on,
        "options": msgspec.structs.asdict(state.house),
        "totals": state.totals() if state.over else None,
    }

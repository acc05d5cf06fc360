"""The chart of the rolls so far against the expected."""

from dataclasses import dataclass

from games.core.game import View
from lobby.boards.catan.island import pips

_HEIGHT = 60
_SPACING = 20


@dataclass(frozen=True, slots=True)
class Bar:
    total: int
    count: int
    expected: float
    x: int
    height: int
    expected_height: int


def roll_chart(view: View) -> list[Bar]:
    counts = {int(total): count for total, count in view["rolls"].items()}
    expected = {total: sum(counts.values()) * pips(total) / 36 for total in counts}
    scale = _HEIGHT / max(*counts.values(), *expected.values(), 1)
    return [
        Bar(
            total,
            count,
            round(expected[total], 1),
            x=index * _SPACING,
            height=round(count * scale),
            expected_height=round(expected[total] * scale),
        )
        for index, (total, count) in enumerate(counts.items())
    ]

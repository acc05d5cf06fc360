"""The chart of the rolls so far against the expected."""

from functools import lru_cache

from msgspec import Struct

from games.catan.board import pips

_HEIGHT = 60
_SPACING = 20


class Bar(Struct, frozen=True):
    total: int
    count: int
    expected: float
    x: int
    height: int
    expected_height: int


@lru_cache(maxsize=128)
def roll_chart(*rolls: int) -> tuple[Bar, ...]:
    """From how often each total has come up, beginning with 2."""
    counts = dict(enumerate(rolls, 2))
    expected = {total: sum(counts.values()) * pips(total) / 36 for total in counts}
    scale = _HEIGHT / max(*counts.values(), *expected.values(), 1)
    return tuple(
        Bar(
            total,
            count,
            round(expected[total], 1),
            x=index * _SPACING,
            height=round(count * scale),
            expected_height=round(expected[total] * scale),
        )
        for index, (total, count) in enumerate(counts.items())
    )

"""Tells luck from play: how each seat came from an even share of the win to its result."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot

from games.core.review import Review


@dataclass(frozen=True)
class Sums:
    """In whole percentage points of the chance of winning."""

    start: int
    own_play: int
    """What the seat's moves cost against the search's, the small ones too."""
    own_play_error: int
    """Twice the standard error of that."""
    others_play: int
    """The seat's share of what the others' moves cost them."""
    end: int

    @property
    def luck(self) -> int:
        """All that no decision accounts for."""
        return self.end - self.start - self.own_play - self.others_play


def sums_of(review: Review) -> list[Sums]:
    seats = range(review.players)
    own, others = [0.0] * review.players, [0.0] * review.players
    for number, seat, cost in _costs(review):
        own[seat] -= cost
        chances = review.chances_at(number)
        gone = {it for when, it in review.forfeits.items() if when < number}
        # Where no rival had a chance, they share alike.
        claims = {it: chances[it] + 1e-9 for it in seats if it != seat and it not in gone}
        for rival, claim in claims.items():
            others[rival] += cost * claim / sum(claims.values())
    return [
        Sums(
            start=round(100 / review.players),
            own_play=round(100 * own[seat]),
            own_play_error=round(200 * _error(review, seat)),
            others_play=round(100 * others[seat]),
            end=round(100 * review.chances[review.moves][seat]),
        )
        for seat in seats
    ]


def _costs(review: Review) -> Iterator[tuple[int, int, float]]:
    yield from ((doubt.number, doubt.seat, doubt.cost) for doubt in review.doubts)
    for number, seat in review.forfeits.items():
        yield number, seat, review.chances[number][seat]


def _error(review: Review, seat: int) -> float:
    own = [doubt.comparison for doubt in review.doubts if doubt.seat == seat]
    return hypot(*(comparison.error for comparison in own if comparison))

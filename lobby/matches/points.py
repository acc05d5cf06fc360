"""What a place is worth where several matches are added up."""

from collections.abc import Mapping
from typing import TypeVar

Who = TypeVar("Who")


def points_for(places: Mapping[Who, int]) -> dict[Who, float]:
    """The share of the others that each has beaten, a tie counting half. So a win is 1."""
    return {
        who: sum(against(own, other) for rival, other in places.items() if rival != who)
        / max(len(places) - 1, 1)
        for who, own in places.items()
    }


def against(own_place: int, other_place: int) -> float:
    return 0.5 if own_place == other_place else float(own_place < other_place)

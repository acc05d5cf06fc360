"""From how the seats stand to the places that they take."""

from collections.abc import Sequence


def places(standings: Sequence[tuple[int, ...]]) -> list[int]:
    """The lowest standing is placed first, and ties place as 1, 2, 2, 4."""
    return [1 + sum(other < standing for other in standings) for standing in standings]

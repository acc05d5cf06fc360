"""From how the seats stand to the places that they take."""

from collections.abc import Collection, Sequence


def with_absent_last(
    result: Sequence[int], absent: Collection[int], left: Collection[int]
) -> list[int]:
    """Seats that were played for share the last place, with whoever resigned into it."""
    last = len(result) if any(result[seat] == len(result) for seat in left) else len(result) + 1
    return places([(last if seat in absent else place,) for seat, place in enumerate(result)])


def places(standings: Sequence[tuple[int, ...]]) -> list[int]:
    """The lowest standing is placed first, and ties place as 1, 2, 2, 4."""
    return [1 + sum(other < standing for other in standings) for standing in standings]

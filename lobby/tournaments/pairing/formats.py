"""What each format plays next, and for how long."""

from math import ceil, log2

from lobby.tournaments.pairing import knockout, league, seats, swiss
from lobby.tournaments.pairing.draw import Draw, Format, Round, Table


def next_round(draw: Draw) -> Round | None:
    """A round has at least one table. Ask only when there are no `replays`."""
    if len(draw.active) < draw.smallest_table:
        return None
    if draw.format == Format.LEAGUE:
        return league.next_round(draw)
    if draw.format == Format.KNOCKOUT:
        return knockout.next_round(draw)
    if len(draw.played) >= draw.rounds:
        return None
    if draw.format == Format.SWISS:
        return swiss.next_round(draw)
    return seats.seated(draw, [draw.active])


def replays(draw: Draw) -> tuple[Table, ...]:
    return knockout.replays(draw) if draw.format == Format.KNOCKOUT else ()


def usual_rounds(format_: Format, entrants: int) -> int:
    """For a Swiss or a series whose organiser names no number."""
    if format_ == Format.SERIES:
        return max(entrants, 3)  # Each has the first seat.
    return max(min(ceil(log2(max(entrants, 2))) + (entrants > 8), entrants - 1), 1)


def expected_rounds(draw: Draw) -> int | None:
    """If nobody leaves. None for a league of larger tables, which ends when all have met."""
    count = len(draw.entrants)
    if draw.format in (Format.SWISS, Format.SERIES):
        return draw.rounds
    if draw.format == Format.LEAGUE:
        return count - 1 + count % 2 if draw.table_size == 2 else None
    rounds = 0
    while sizes := seats.table_sizes(count, draw.table_size, draw.smallest_table):
        rounds += 1
        if sizes == [count]:
            break
        count += sum(min(draw.table_size // 2, size - 1) - size for size in sizes)
    return rounds

"""The longest road and the largest army."""

from games.catan.board import Board
from games.catan.events.building import Award, AwardMoved
from games.catan.geometry import WAYS, Corner
from games.catan.state import State
from games.core.events import Event

SHORTEST_LONGEST_ROAD = 5
SMALLEST_LARGEST_ARMY = 3


def road_length(board: Board, seat: int) -> int:
    """The longest run: no edge twice, and no way through an opponent's building."""
    owners = board.edge_owners
    ways = {
        corner: [(1 << edge, far) for edge, far in WAYS[corner] if owners[edge] == seat]
        for corner in board.road_ends(seat)
    }
    passable = {corner for corner in ways if board.is_open_to(seat, corner)}

    def longest_from(corner: Corner, used: int) -> int:
        longest = 0
        for edge, far in ways[corner]:
            if not used & edge:
                run = 1 + longest_from(far, used | edge) if far in passable else 1
                if run > longest:
                    longest = run
        return longest

    return max((longest_from(corner, 0) for corner in ways), default=0)


def review_longest_road(state: State) -> list[Event]:
    lengths = {seat: state.seats[seat].road_length for seat in state.remaining}
    previous = state.longest_road
    state.longest_road = _holder(lengths, previous, SHORTEST_LONGEST_ROAD)
    return _announce("longest_road", state.longest_road, previous, lengths)


def review_largest_army(state: State) -> list[Event]:
    armies = {seat: state.seats[seat].knights for seat in state.remaining}
    previous = state.largest_army
    state.largest_army = _holder(armies, previous, SMALLEST_LARGEST_ARMY)
    return _announce("largest_army", state.largest_army, previous, armies)


def _holder(sizes: dict[int, int], holder: int | None, least: int) -> int | None:
    """A tie leaves an award with its holder, if they are in it, and otherwise with nobody."""
    best = max(least, *sizes.values())
    leaders = [seat for seat, size in sizes.items() if size == best]
    if holder in leaders:
        return holder
    return leaders[0] if len(leaders) == 1 else None


def _announce(
    award: Award, holder: int | None, previous: int | None, sizes: dict[int, int]
) -> list[Event]:
    if holder == previous:
        return []
    return [AwardMoved(award, holder, previous, 0 if holder is None else sizes[holder])]

"""The longest road and the largest army."""

from games.catan.board import Board
from games.catan.events.building import Award, AwardMoved
from games.catan.geometry import Corner
from games.catan.state import State
from games.core.events import Event

LEAST: dict[Award, int] = {"longest_road": 5, "largest_army": 3}


def road_length(board: Board, seat: int) -> int:
    """The longest run: no edge twice, and no way through an opponent's building."""
    owners, all_ways = board.edge_owners, board.island.ways
    ways = {
        corner: [(1 << edge, far) for edge, far in all_ways[corner] if owners[edge] == seat]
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


def claim(state: State, award: Award, seat: int) -> list[Event]:
    """After the seat's run or army has grown: only more than everyone else's takes the award."""
    return _give(state, award, seat) if _leaders(state, award) == [seat] else []


def review(state: State, award: Award) -> list[Event]:
    """After a cut or a forfeit: a tie leaves the award with a holder who is in it, or nobody."""
    leaders = _leaders(state, award)
    if holder(state, award) in leaders:
        return []
    return _give(state, award, leaders[0] if len(leaders) == 1 else None)


def holder(state: State, award: Award) -> int | None:
    return state.longest_road if award == "longest_road" else state.largest_army


def _size(state: State, award: Award, seat: int) -> int:
    player = state.seats[seat]
    return player.road_length if award == "longest_road" else player.knights


def _leaders(state: State, award: Award) -> list[int]:
    sizes = {seat: _size(state, award, seat) for seat in state.remaining}
    best = max(LEAST[award], *sizes.values())
    return [seat for seat, size in sizes.items() if size == best]


def _give(state: State, award: Award, seat: int | None) -> list[Event]:
    previous = holder(state, award)
    if seat == previous:
        return []
    setattr(state, award, seat)
    return [AwardMoved(award, seat, previous, 0 if seat is None else _size(state, award, seat))]

"""Points and tie-breaks. A win or a bye is 1, and other places get the share that they beat."""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations

from lobby.matches.points import against, points_for
from lobby.tournaments.pairing.draw import Draw, Format, Table

BYE = 1.0
_DIGITS = 6  # Thirds must add up alike in any order.


class TieBreak(StrEnum):
    BUCHHOLZ = "buchholz"
    """The opponents' points. At a larger table, their average."""
    SONNEBORN_BERGER = "sonneborn_berger"
    """The same, but only of those beaten, and half for a tie."""
    WINS = "wins"


TIE_BREAKS: dict[Format, tuple[TieBreak, ...]] = {
    Format.LEAGUE: (TieBreak.SONNEBORN_BERGER, TieBreak.WINS),
    Format.SWISS: (TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER),
    Format.KNOCKOUT: (),
    Format.SERIES: (TieBreak.WINS,),
}


@dataclass(frozen=True)
class Standing:
    player: int
    place: int
    """From 1. Those whom nothing parts share it."""
    points: float
    tie_breaks: tuple[float, ...]
    """In the order of `TIE_BREAKS`."""


def table_points(table: Table) -> dict[int, float]:
    """Empty until there is a result. The absent score nothing, and count as beaten."""
    points = points_for(_places(table))
    return {player: 0.0 if player in table.absent else it for player, it in points.items()}


def totals(draw: Draw) -> dict[int, float]:
    points = {player: BYE * draw.byes[player] for player in draw.entrants}
    for table in draw.tables():
        for player, gained in table_points(table).items():
            points[player] += gained
    return {player: round(total, _DIGITS) for player, total in points.items()}


def tie_breaks(draw: Draw, points: dict[int, float]) -> dict[int, tuple[float, ...]]:
    sums: dict[tuple[TieBreak, int], float] = defaultdict(float)
    for table in draw.tables():
        places = _places(table)
        for player, other in permutations(places, 2):
            if player not in table.absent:
                share = points[other] / (len(places) - 1)
                beaten = against(places[player], places[other])
                sums[TieBreak.BUCHHOLZ, player] += share
                sums[TieBreak.SONNEBORN_BERGER, player] += share * beaten
        for player, gained in table_points(table).items():
            sums[TieBreak.WINS, player] += gained == 1
    # Coarser than the points, whose own rounding has been added up here.
    return {
        player: tuple(round(sums[kind, player], _DIGITS - 2) for kind in TIE_BREAKS[draw.format])
        for player in draw.entrants
    }


def _places(table: Table) -> dict[int, int]:
    if not table.places:
        return {}
    return {**table.places, **dict.fromkeys(table.absent, max(table.places.values()) + 1)}

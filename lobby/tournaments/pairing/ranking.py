"""The standings, worked out afresh from the results."""

from collections.abc import Mapping

from lobby.tournaments.pairing import knockout, scores
from lobby.tournaments.pairing.draw import Draw, Format
from lobby.tournaments.pairing.scores import Standing


def standings(draw: Draw) -> list[Standing]:
    """Every entrant, the best first. Equals share a place, and are listed by seed."""
    points = scores.totals(draw)
    tie_breaks = scores.tie_breaks(draw, points)
    merits: Mapping[int, tuple[float, ...]]
    if draw.format == Format.KNOCKOUT:
        merits = knockout.progress(draw)
    else:
        merits = {player: (points[player], *tie_breaks[player]) for player in draw.entrants}
    places: dict[tuple[float, ...], int] = {}
    return [
        Standing(player, places.setdefault(merits[player], row), points[player], tie_breaks[player])
        for row, player in enumerate(sorted(draw.entrants, key=merits.__getitem__, reverse=True), 1)
    ]

"""How a match swung, as lines in an SVG that is stretched to fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

WIDTH = 1000
HEIGHT = 100


@dataclass(frozen=True)
class Chart:
    paths: list[str]
    """By seat."""
    top: int
    cursor: float


def chart_of(scores: Mapping[int, Sequence[int]], at: int) -> Chart:
    """`scores` has each seat's figure after some of the moves, in order, and after the last."""
    across = WIDTH / max(*scores, 1)
    top = max(1, *map(max, scores.values()))
    paths = []
    for seat in range(len(scores[0])):
        shown = scores[0][seat]
        path = f"M0 {_height(shown, top)}"
        for number, figures in scores.items():
            if figures[seat] != shown:
                shown = figures[seat]
                path += f"H{number * across:.1f}V{_height(shown, top)}"
        paths.append(f"{path}H{WIDTH}")
    return Chart(paths, top, round(at * across, 1))


def _height(figure: int, top: int) -> float:
    return round(HEIGHT * (1 - figure / top), 1)

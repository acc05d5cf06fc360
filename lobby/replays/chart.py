"""How a match swung, as lines in an SVG that is stretched to fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.core.review import Review
from lobby.replays.percent import percent

WIDTH = 1000
HEIGHT = 100


@dataclass(frozen=True)
class Chart:
    paths: list[str]
    """By seat."""
    top: str
    cursor: float
    marks: Sequence[tuple[int, float, float]] = ()
    """A seat, and a point on its line in percent of the width and of the height."""
    has_areas: bool = True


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
    return Chart(paths, str(top), round(at * across, 1))


def chart_of_chances(review: Review, marks: Sequence[tuple[int, int]], at: int) -> Chart:
    """`marks` has a number of moves and a seat for each mistake."""
    across = WIDTH / review.moves
    paths = [
        "M"
        + "L".join(
            f"{number * across:.1f} {_height(chances[seat], 1)}"
            for number, chances in review.chances.items()
        )
        for seat in range(review.players)
    ]
    points = [
        (seat, round(100 * number / review.moves, 1), _height(review.chances_at(number)[seat], 1))
        for number, seat in marks
    ]
    return Chart(paths, percent(1), round(at * across, 1), points, has_areas=False)


def _height(figure: float, top: int) -> float:
    return round(HEIGHT * (1 - figure / top), 1)

"""A rating's course, laid out for an SVG. Positions are percentages from the top left."""

from dataclasses import dataclass
from datetime import datetime
from itertools import count

from lobby.ratings.models import Rating
from lobby.ratings.skill import points

MATCHES_SHOWN = 100
MOST_BANDS = 4


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    points: int
    at: datetime


@dataclass(frozen=True)
class Chart:
    dots: list[Dot]
    """The rating before the first match shown, and then after each."""
    gridlines: list[tuple[int, float]]
    """The points and the height of each."""

    @property
    def line(self) -> str:
        return " ".join(f"{dot.x},{dot.y}" for dot in self.dots)

    @property
    def matches(self) -> int:
        return len(self.dots) - 1

    @property
    def best(self) -> int:
        return max(dot.points for dot in self.dots)


def chart_of(rating: Rating) -> Chart | None:
    course = _course(rating)
    if not course:
        return None
    marks = _marks(min(it for it, _ in course), max(it for it, _ in course))

    def height(value: int) -> float:
        return round(100 * (marks[-1] - value) / (marks[-1] - marks[0]), 2)

    dots = [
        Dot(round(100 * number / (len(course) - 1), 2), height(value), value, at)
        for number, (value, at) in enumerate(course)
    ]
    return Chart(dots, [(mark, height(mark)) for mark in marks])


def _course(rating: Rating) -> list[tuple[int, datetime]]:
    """Worked back from the present, so that a voided match leaves no step behind."""
    mu, course = rating.mu, []
    for adjustment in rating.adjustments.order_by("-made_at", "-pk")[:MATCHES_SHOWN]:
        course.append((points(mu), adjustment.made_at))
        mu -= adjustment.mu_shift
    return [(points(mu), course[-1][1]), *reversed(course)] if course else []


def _marks(low: int, high: int) -> range:
    """Round figures that enclose these two."""
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    choices = (range(low // step * step, high // step * step + step + 1, step) for step in steps)
    return next(marks for marks in choices if len(marks) <= MOST_BANDS + 1)

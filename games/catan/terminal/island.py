"""The island in characters, with the coordinates of every corner and field."""

from itertools import groupby

from games.catan.geometry import (
    CORNER_NAMES,
    CORNER_POINTS,
    EDGE_ENDS,
    EDGE_NAMES,
    FIELD_POINTS,
    Point,
)
from games.catan.view import View
from games.catan.words import (
    RESOURCE_TITLES,
    field_name,
)
from games.core.display import paint, seat_colour
from games.core.i18n import _

COLOURS = {
    "brick": "red",
    "lumber": "green",
    "wool": "bright_green",
    "grain": "yellow",
    "ore": "cyan",
    "desert": "dim",
}
SEA = "bright_blue"
_MIDDLE_X, _MIDDLE_Y = 7, 11
_WIDTH, _HEIGHT = 76, 30


class _Canvas:
    def __init__(self) -> None:
        self.cells = [[(" ", "")] * _WIDTH for _row in range(_HEIGHT)]

    def write(self, column: int, row: int, text: str, style: str = "") -> None:
        """Centred on the column, and cut off at the canvas's edge."""
        for at, letter in enumerate(text, column - len(text) // 2):
            if 0 <= at < _WIDTH:
                self.cells[row][at] = (letter, style)

    def lines(self) -> list[str]:
        return ["".join(self._runs(row)).rstrip() for row in self.cells]

    @staticmethod
    def _runs(row: list[tuple[str, str]]) -> list[str]:
        runs = [
            ("".join(c for c, _style in run), style) for style, run in groupby(row, lambda c: c[1])
        ]
        return [paint(text, style) if style else text for text, style in runs]


def draw(view: View) -> list[str]:
    canvas = _Canvas()
    for point, field in zip(FIELD_POINTS, view.fields, strict=True):
        column, row = _place(point)
        name = field_name(field.resource, field.number)
        weight = "bold " * (field.number in (6, 8))
        canvas.write(column, row, name, weight + COLOURS[field.resource])
        if field.at == view.robber:
            canvas.write(column, row + 1, _("ROB {at}", at=field.at), "bold reverse")
        else:
            canvas.write(column, row + 1, f"({field.at})", "dim")
    _draw_edges(canvas, view)
    built = {
        corner: (f"{corner}:{mark}{seat}", _owned(seat))
        for mark, pieces in (("S", view.settlements), ("C", view.cities))
        for seat, corners in enumerate(pieces)
        for corner in corners
    }
    for point, name in zip(CORNER_POINTS, CORNER_NAMES, strict=True):
        canvas.write(*_place(point), *built.get(name, (name, "")))
    key = [_("S0 settlement, C0 city and =0= road of seat 0. (x,y) is a field.")]
    if view.harbours:
        key.append(_("ROB is the robber. ~ is a harbour: 3:1, or 2:1 for the resource named."))
    return [*filter(None, canvas.lines()), *(paint(line, "dim") for line in key)]


def _draw_edges(canvas: _Canvas, view: View) -> None:
    owners = {edge: seat for seat, roads in enumerate(view.roads) for edge in roads}
    harbours = {harbour.at: harbour.resource for harbour in view.harbours}
    for name, ends in zip(EDGE_NAMES, EDGE_ENDS, strict=True):
        first, second = (CORNER_POINTS[end] for end in ends)
        (left, row), (right, other_row) = _place(first), _place(second)
        column, top = (left + right) // 2, min(row, other_row) + 1
        line = "|" if left == right else "\\" if row < other_row else "/"
        style = "dim"
        if name in harbours:
            line, style = "~", SEA
            label = "3:1" if harbours[name] == "any" else str(RESOURCE_TITLES[harbours[name]])
            canvas.write(*_offshore(first, second), label, SEA)
        rows = range(top, max(row, other_row))
        if name in owners:
            style = _owned(owners[name])
        for each in rows:  # A backslash needs the space, or it would escape the tag after it.
            canvas.write(column, each, f" {line} " if left != right else line, style)
        if name in owners:
            canvas.write(column, rows[-1], f"={owners[name]}=", style)


def _place(point: Point) -> tuple[int, int]:
    """Three steps of y take five rows: two of corners, the slopes between, and a field's two."""
    x, y = point
    return 6 * x - 7, 5 * (y // 3 - 1) + (1, 3, 4)[y % 3]


def _offshore(first: Point, second: Point) -> tuple[int, int]:
    """Where to name the harbour on this coastal edge."""
    if first[0] == second[0]:
        column, row = _place((first[0], first[1] + 1))
        return column + (5 if first[0] > _MIDDLE_X else -5), row
    inner, outer = sorted((first, second), key=lambda point: abs(point[1] - _MIDDLE_Y))
    column, row = _place((inner[0], outer[1]))
    if row in (1, _HEIGHT - 2):  # Between two corners there is no room, once both are built on.
        return column, 0 if row == 1 else _HEIGHT - 1
    return column + 2 * (inner[0] - outer[0]), row


def _owned(seat: int) -> str:
    return f"bold reverse {seat_colour(seat)}"

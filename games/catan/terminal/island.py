"""The island in characters, with the coordinates of every corner and field."""

from itertools import groupby

from games.catan.geometry import Point
from games.catan.islands import Island
from games.catan.view import View
from games.catan.words import (
    RESOURCE_TITLES,
    field_name,
)
from games.core.display import paint
from games.core.i18n import _

COLOURS = {
    "brick": "red",
    "lumber": "green",
    "wool": "bright_green",
    "grain": "yellow",
    "ore": "cyan",
    "desert": "dim",
}
SEAT_COLOURS = ("red", "bright_blue", "dark_orange", "medium_purple", "dark_cyan", "hot_pink")
"""As `words.COLOUR_TITLES` names them."""
SEA = "bright_blue"
_WIDTH = 80


class _Canvas:
    def __init__(self, island: Island) -> None:
        self.island = island
        # The large island reaches one step further west, and just fits 80 columns.
        self.indent = 5 if island.corner_points[0][0] == 1 else 0
        self.height = max(self.place(point)[1] for point in island.corner_points) + 2
        self.cells = [[(" ", "")] * _WIDTH for _row in range(self.height)]

    def place(self, point: Point) -> tuple[int, int]:
        """Three steps of y take five rows: two of corners, a slope between, and a field's two."""
        x, y = point
        return 6 * x - 7 + self.indent, 5 * (y // 3 - 1) + (1, 3, 4)[y % 3]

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
    island = view.board.island
    canvas = _Canvas(island)
    for point, field in zip(island.field_points, view.fields, strict=True):
        column, row = canvas.place(point)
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
    for point, name in zip(island.corner_points, island.corner_names, strict=True):
        canvas.write(*canvas.place(point), *built.get(name, (name, "")))
    key = [_("S0 settlement, C0 city and =0= road of seat 0. (x,y) is a field.")]
    if view.harbours:
        key.append(_("ROB is the robber. ~ is a harbour: 3:1, or 2:1 for the resource named."))
    return [*filter(None, canvas.lines()), *(paint(line, "dim") for line in key)]


def _draw_edges(canvas: _Canvas, view: View) -> None:
    island = canvas.island
    owners = {edge: seat for seat, roads in enumerate(view.roads) for edge in roads}
    harbours = {harbour.at: harbour.resource for harbour in view.harbours}
    for name, ends in zip(island.edge_names, island.edge_ends, strict=True):
        first, second = (island.corner_points[end] for end in ends)
        (left, row), (right, other_row) = canvas.place(first), canvas.place(second)
        column, top = (left + right) // 2, min(row, other_row) + 1
        line = "|" if left == right else "\\" if row < other_row else "/"
        style = "dim"
        if name in harbours:
            line, style = "~", SEA
            label = "3:1" if harbours[name] == "any" else str(RESOURCE_TITLES[harbours[name]])
            canvas.write(*_offshore(canvas, first, second), label, SEA)
        rows = range(top, max(row, other_row))
        if name in owners:
            style = _owned(owners[name])
        for each in rows:  # A backslash needs the space, or it would escape the tag after it.
            canvas.write(column, each, f" {line} " if left != right else line, style)
        if name in owners:
            canvas.write(column, rows[-1], f"={owners[name]}=", style)


def _offshore(canvas: _Canvas, first: Point, second: Point) -> tuple[int, int]:
    """Where to name the harbour on this coastal edge."""
    middle_x, middle_y = canvas.island.middle
    if first[0] == second[0]:
        column, row = canvas.place((first[0], first[1] + 1))
        return column + (5 if first[0] > middle_x else -5), row
    inner, outer = sorted((first, second), key=lambda point: abs(point[1] - middle_y))
    column, row = canvas.place((inner[0], outer[1]))
    if row in (1, canvas.height - 2):  # There is no room between two corners that are built on.
        return column, 0 if row == 1 else canvas.height - 1
    return column + 2 * (inner[0] - outer[0]), row


def _owned(seat: int) -> str:
    return f"bold reverse {SEAT_COLOURS[seat]}"

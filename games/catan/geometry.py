"""An island's shape. Fields, corners and edges are indexes, named by coordinates at the edges."""

from collections.abc import Sequence

Field = int
Corner = int
Edge = int
Point = tuple[int, int]

_CLOCKWISE = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_TOP_Y, _MIDDLE_X = 5, 7


class Geometry:
    """Tables of what touches what, for rows of these many fields. Dumps hold the indexes."""

    def __init__(self, rows: Sequence[int]) -> None:
        self.field_points: list[Point] = [
            (x, _TOP_Y + 3 * row)
            for row, length in enumerate(rows)
            for x in range(_MIDDLE_X - length + 1, _MIDDLE_X + length, 2)
        ]
        self.middle: Point = (_MIDDLE_X, (_TOP_Y + self.field_points[-1][1]) // 2)
        rings = [[(x + dx, y + dy) for dx, dy in _CLOCKWISE] for x, y in self.field_points]
        self.corner_points = sorted({point for ring in rings for point in ring})
        self.field_corners = [tuple(map(self.corner_points.index, ring)) for ring in rings]
        self.edge_ends = sorted(
            {
                (min(ends), max(ends))
                for ring in self.field_corners
                for ends in zip(ring, ring[1:] + ring[:1], strict=True)
            }
        )

        self.fields = range(len(self.field_points))
        self.corners = range(len(self.corner_points))
        self.edges = range(len(self.edge_ends))

        self.corner_fields = [self._fields_around(corner) for corner in self.corners]
        self.ways = [self._ways_from(corner) for corner in self.corners]
        """From each corner: every edge that leaves it, with the corner at that edge's far end."""
        self.corner_edges = [tuple(edge for edge, _ in ways) for ways in self.ways]
        self.neighbours = [tuple(far for _, far in ways) for ways in self.ways]

        self.field_names = [f"{x},{y}" for x, y in self.field_points]
        self.corner_names = names = [f"{x},{y}" for x, y in self.corner_points]
        self.edge_names = [f"{names[a]} {names[b]}" for a, b in self.edge_ends]

        self.field_at = {name: field for field, name in enumerate(self.field_names)}
        self.corner_at = {name: corner for corner, name in enumerate(names)}
        self.edge_at = {
            f"{names[corner]} {names[far]}": edge
            for corner in self.corners
            for edge, far in self.ways[corner]
        }
        """Each edge, under both orders of its corners."""

    def _fields_around(self, corner: Corner) -> tuple[Field, ...]:
        return tuple(field for field in self.fields if corner in self.field_corners[field])

    def _ways_from(self, corner: Corner) -> tuple[tuple[Edge, Corner], ...]:
        return tuple(
            (edge, b if corner == a else a)
            for edge, (a, b) in enumerate(self.edge_ends)
            if corner in (a, b)
        )

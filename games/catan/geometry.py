"""The island's shape. Fields, corners and edges are indexes, named by coordinates at the edges."""

Field = int
Corner = int
Edge = int
Point = tuple[int, int]

_ROWS = {5: (5, 9), 8: (4, 10), 11: (3, 11), 14: (4, 10), 17: (5, 9)}
_CLOCKWISE = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))

FIELD_POINTS = [(x, y) for y, (west, east) in _ROWS.items() for x in range(west, east + 1, 2)]
CORNER_POINTS = sorted({(x + dx, y + dy) for x, y in FIELD_POINTS for dx, dy in _CLOCKWISE})

FIELD_CORNERS = [
    tuple(CORNER_POINTS.index((x + dx, y + dy)) for dx, dy in _CLOCKWISE) for x, y in FIELD_POINTS
]
EDGE_ENDS = sorted(
    {
        (min(ends), max(ends))
        for ring in FIELD_CORNERS
        for ends in zip(ring, ring[1:] + ring[:1], strict=True)
    }
)

FIELDS = range(len(FIELD_POINTS))
CORNERS = range(len(CORNER_POINTS))
EDGES = range(len(EDGE_ENDS))

CORNER_FIELDS = [tuple(f for f in FIELDS if corner in FIELD_CORNERS[f]) for corner in CORNERS]
WAYS = [
    tuple(
        (edge, b if corner == a else a) for edge, (a, b) in enumerate(EDGE_ENDS) if corner in (a, b)
    )
    for corner in CORNERS
]
"""From each corner: every edge that leaves it, with the corner at that edge's far end."""
CORNER_EDGES = [tuple(edge for edge, _ in ways) for ways in WAYS]
NEIGHBOURS = [tuple(far for _, far in ways) for ways in WAYS]

FIELD_NAMES = [f"{x},{y}" for x, y in FIELD_POINTS]
CORNER_NAMES = [f"{x},{y}" for x, y in CORNER_POINTS]
EDGE_NAMES = [f"{CORNER_NAMES[a]} {CORNER_NAMES[b]}" for a, b in EDGE_ENDS]

FIELD_AT = {name: field for field, name in enumerate(FIELD_NAMES)}
CORNER_AT = {name: corner for corner, name in enumerate(CORNER_NAMES)}
EDGE_AT = {
    f"{CORNER_NAMES[corner]} {CORNER_NAMES[far]}": edge
    for corner in CORNERS
    for edge, far in WAYS[corner]
}
"""Each edge, under both orders of its corners."""

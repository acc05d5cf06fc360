"""`tabletop play` and `tabletop verify`, which need no server, database or data folder."""

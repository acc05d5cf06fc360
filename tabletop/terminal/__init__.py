"""`tabletop play`: a game at a terminal, with no server, no database and no Django."""

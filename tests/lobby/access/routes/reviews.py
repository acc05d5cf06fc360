"""A match's review."""

from tests.lobby.access.roles import ANYONE, NOBODY, PLAYERS

PAGES = {
    "GET /matches/{running}/review/": NOBODY,
    "POST /matches/{running}/review/": NOBODY,
    "GET /matches/{finished}/review/": ANYONE,
    "POST /matches/{finished}/review/": PLAYERS,
}

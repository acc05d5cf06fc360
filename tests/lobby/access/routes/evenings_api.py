"""Rooms and the host's tools, by token."""

from tests.lobby.access.roles import MEMBERS, SEATED

PAGES = {
    "POST /api/v1/matches/{open}/order {{}}": SEATED,
    "POST /api/v1/matches/{open}/start": SEATED,
    'POST /api/v1/matches/{open}/host {{"name": "Ada"}}': SEATED,
    "POST /api/v1/matches/{finished}/next": SEATED,
    "GET /api/v1/matches/{finished}/score": MEMBERS,
    'POST /api/v1/rooms {{"name": "Thursday"}}': MEMBERS,
    "GET /api/v1/rooms/{room}": MEMBERS,
    "POST /api/v1/rooms/{room}/check-in": MEMBERS,
    "POST /api/v1/rooms/{room}/check-out": MEMBERS,
    'POST /api/v1/rooms/{room}/check-out {{"name": "Ben"}}': SEATED,
    'POST /api/v1/rooms/{room}/tables {{"game": "nou", "players": 2, "empty": 1}}': SEATED,
    "POST /api/v1/rooms/{room}/close": SEATED,
}

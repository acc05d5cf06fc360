"""Short codes, the big screen, and getting a seat back."""

from lobby.codes.models import code_for
from tests.lobby.access.roles import ANYONE, NOBODY

PAGES = {
    "GET /j/": ANYONE,
    "GET /j/{code}/": ANYONE,
    "GET /j/{code_of_running}/": ANYONE,
    "GET /j/{code_of_running}/seat/": ANYONE,
    "GET /matches/{open}/screen/": ANYONE,
    "GET /matches/{running}/screen/": ANYONE,
    "GET /matches/{finished}/screen/": ANYONE,
    "GET /matches/{running}/give-back/": ANYONE,
    "POST /matches/{running}/give-back/ guest={ben}&number=123456": NOBODY,
    "GET /matches/{running}/recoveries/": ANYONE,
}

SOCKETS = {
    "/matches/{running}/screen/socket/": (
        ANYONE,
        NOBODY,
        '{"type": "move", "move": "market", "version": 0}',
    ),
}


def things(named, seated, other):
    return {
        "code": code_for(f"/matches/{named['open']}/"),
        "code_of_running": code_for(f"/matches/{named['running']}/"),
    }

"""Short codes, the big screen, and getting a seat back."""

from lobby.codes.models import code_for
from tests.lobby.access.roles import ANYONE

PAGES = {
    "GET /j/": ANYONE,
    "GET /j/{code}/": ANYONE,
}


def things(named, seated, other):
    return {"code": code_for(f"/matches/{named['open']}/")}

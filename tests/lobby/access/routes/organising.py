"""Tournaments in the API and on the desk."""

from lobby.tournaments import organising
from tests.lobby.access.roles import MEMBERS, MODERATOR, SEATED

PAGES = {
    "GET /api/v1/tournaments": MEMBERS,
    'POST /api/v1/tournaments {{"name": "Hello", "game": "nou", "format": "swiss"}}': MEMBERS,
    "GET /api/v1/tournaments/{organised}": MEMBERS,
    "POST /api/v1/tournaments/{organised}/join": MEMBERS,
    "POST /api/v1/tournaments/{organised}/withdraw": MEMBERS,
    "POST /api/v1/tournaments/{organised}/start": {*SEATED, *MODERATOR},
    "GET /admin/tournaments/tournament/": MODERATOR,
    "GET /admin/tournaments/tournament/{organised}/change/": MODERATOR,
}


def things(named, seated, other):
    plan = organising.Plan(name="Hello", game="whot", format="swiss")
    return {"organised": organising.organise(seated, plan).pk}

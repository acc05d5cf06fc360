"""The pages of tournaments."""

from datetime import timedelta

from django.utils import timezone

from lobby.tournaments import entries, organising, rounds
from tests.lobby.access.roles import ANYONE, MEMBERS, MODERATOR, NOBODY, SEATED

PAGES = {
    "GET /tournaments/": ANYONE,
    "GET /tournaments/new/": MEMBERS,
    "POST /tournaments/new/ name=Slow&game=whot&format=swiss": MEMBERS,
    "GET /tournaments/{coming_cup}/": ANYONE,
    "GET /tournaments/{coming_cup}/screen/": ANYONE,
    "GET /tournaments/{coming_cup}/start.ics": ANYONE,
    "POST /tournaments/{coming_cup}/join/": ANYONE,
    "POST /tournaments/{coming_cup}/withdraw/": ANYONE,  # It touches only an entry of their own.
    "POST /tournaments/{coming_cup}/start/": SEATED | MODERATOR,
    "POST /tournaments/{coming_cup}/ruling/ ruling=cancel&reason=Slow": SEATED | MODERATOR,
    "GET /tournaments/{running_cup}/": ANYONE,
    "GET /tournaments/{running_cup}/ tab=tables": ANYONE,
    "GET /tournaments/{running_cup}/ tab=cross-table": ANYONE,
    "GET /tournaments/{running_cup}/screen/": ANYONE,
    "GET /tournaments/{running_cup}/call/": ANYONE,
    "GET /tournaments/{running_cup}/standings.csv": ANYONE,
}
SOCKETS = {
    "/tournaments/any/socket/": (
        ANYONE,
        NOBODY,
        '{"type": "move", "move": "market", "version": 0}',
    ),
}


def things(named, seated, other):
    def cup(**plan):
        made = organising.organise(seated, organising.Plan(name="Hello", game="whot", **plan)).pk
        for player in (seated, other):
            entries.join(made, player)
        return made

    running = cup(format="swiss")
    organising.start(running, seated)
    rounds.advance(running)
    coming = cup(format="knockout", starts_at=timezone.now() + timedelta(days=1))
    return {"coming_cup": coming, "running_cup": running}

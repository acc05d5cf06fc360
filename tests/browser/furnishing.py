"""Fills a real server with whatever the addresses of `tests.lobby.access.routes` name."""

import json

from django.conf import settings
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

import games
from lobby.access.models import Invitation
from lobby.boards.gwent.models import SavedDeck
from lobby.chat.models import Line
from lobby.matches import records
from lobby.matches.opening import Plan, open_table
from lobby.matchmaking.models import Challenge, Seek
from lobby.moderation.models import AuditEntry, Report
from lobby.ratings.models import Rating
from tests import cast
from tests.lobby.access.routes import with_own_things
from tests.lobby.replays import dealt

LONGEST_NAME = "Wolfgang_Amadeus_Moz"


def furnish(server):
    """What the addresses name, and the session of each role that has one."""
    code = "from tests.browser import furnishing; furnishing.print_furniture()"
    return json.loads(server.run(code).splitlines()[-1])


def print_furniture():
    ada, ben = cast.player(LONGEST_NAME), cast.player("Ben")
    staff = cast.player("Mo", is_staff=True, is_superuser=True)
    own, other, desk = map(_client_of, (ada, ben, staff))
    running = {game: cast.match(ada, ben, game=game) for game in games.names()}
    finished = dealt.play(dealt.match(ada, ben, game="nou"))
    record = SimpleUploadedFile("match.json", json.dumps(records.record_of(finished)).encode())
    other.post(f"/matches/{running['whot']}/chat/", {"text": "Hello"})
    own.post("/players/Ben/report/", {"complaint": "other", "note": "Slow"})
    desk.post(f"/admin/accounts/player/{ben.pk}/act/warn/", {"reason": "Slow", "span": "ever"})
    other.post("/challenges/", {"name": LONGEST_NAME, "game": "whot", "pace": "turn"})
    own.post("/quick-match/", {"game": "whot", "pace": "turn"})
    own.post("/games/gwent/decks/new/")
    Rating.objects.create(player=ada, game="gwent", sigma=1, played=99, has_varied_opponents=True)
    things = {
        "running": running["whot"],
        "finished": finished,
        "open": open_table(ada, Plan(game="whot", players=4, bots=["casual"])).id,
        "against_a_bot": cast.match(ada, "casual"),
        "upload": own.post("/records/", {"record": record}).url.split("/")[2],
        "ben": ben.pk,
        "line": Line.objects.get().pk,
        "report": Report.objects.get().pk,
        "challenge": Challenge.objects.get().pk,
        "seek": Seek.objects.get().pk,
        "deck": SavedDeck.objects.get().pk,
        "audit_entry": AuditEntry.objects.get().pk,
        "invitation": Invitation.objects.create(note="A friend").pk,
        "group": Group.objects.get().pk,
    }
    things = with_own_things(things, ada, ben)
    sessions = {
        role: client.cookies[settings.SESSION_COOKIE_NAME].value
        for role, client in (("seated", own), ("staff", desk))
    }
    print(json.dumps({"things": things, "tables": running, "sessions": sessions}))


def _client_of(who):
    client = Client(headers={"host": "localhost"})
    client.force_login(who)
    return client

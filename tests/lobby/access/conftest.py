import json
from dataclasses import dataclass

import pytest
from django.conf import settings
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from lobby.access.models import Invitation
from lobby.api import tokens
from lobby.boards.gwent.models import SavedDeck
from lobby.chat.models import Line
from lobby.matches import records
from lobby.matches.models import Match, Seat
from lobby.matches.opening import Plan, open_table
from lobby.matches.starting import seed_of
from lobby.matchmaking.models import Challenge, Seek
from lobby.moderation.models import AuditEntry, Report
from lobby.notifications.models import Destination
from tests import cast
from tests.lobby.access.roles import MEMBERS
from tests.lobby.access.routes import with_own_things
from tests.lobby.replays import dealt

SEATED_PLAYERS_CARD = "circle 13"
POSITION = {**cast.SHORT_GAME, "hands": [[SEATED_PLAYERS_CARD], ["star 5"], ["star 4"]]}


@dataclass
class World:
    running: str
    sessions: dict
    tokens: dict
    secrets: list

    def leaks(self, role, text):
        hidden = self.secrets if role == "seated" else [*self.secrets, SEATED_PLAYERS_CARD]
        return [secret for secret in hidden if secret in text]


@pytest.fixture
def world(ada, ben, cy):
    """A session and a token for each role, and a match in which the banned player had a seat."""
    moderator, banned = cast.player("Mo", is_staff=True), cast.player("Zed")
    moderator.groups.add(Group.objects.get(name="Moderators"))
    people = {"outsider": cy, "seated": ada, "banned": banned, "moderator": moderator}
    running = cast.match(ada, ben, banned, position=POSITION)

    guest = Client()
    guest.post("/games/nou/", {"against": "bots"})
    clients = {"guest": guest, **{role: cast.client_of(who) for role, who in people.items()}}
    sessions = {
        role: client.cookies[settings.SESSION_COOKIE_NAME].value for role, client in clients.items()
    }
    bearers = {role: tokens.make(people[role], "walk") for role in (*MEMBERS, "banned")}
    clients["moderator"].post(
        f"/admin/accounts/player/{banned.pk}/act/ban/", {"reason": "Rude", "span": "ever"}
    )
    banned.refresh_from_db()
    assert not banned.is_active

    match = Match.objects.get(pk=running)
    secrets = [match.secret, seed_of(match, match.seats.all()), match.restore().dump()["key"]]
    return World(running, sessions, bearers, secrets)


@pytest.fixture
def things(world, ada, ben):
    """What the addresses name."""
    own, other = cast.client_of(ada), cast.client_of(ben)
    finished = dealt.play(dealt.match(ada, ben, game="nou"))
    record = SimpleUploadedFile("match.json", json.dumps(records.record_of(finished)).encode())
    waiting = open_table(ada, Plan(game="whot", players=4, bots=["casual"])).id
    other.post(f"/matches/{world.running}/chat/", {"text": "Hello"})
    own.post("/players/Ben/report/", {"complaint": "other", "note": "Slow"})
    other.post("/challenges/", {"name": "Ada", "game": "whot", "pace": "turn"})
    own.post("/quick-match/", {"game": "whot", "pace": "turn"})
    own.post("/games/gwent/decks/new/")
    named = {
        "running": world.running,
        "finished": finished,
        "open": waiting,
        "against_a_bot": cast.match(ada, "casual"),
        "bots_seat": Seat.objects.get(match=waiting, player=None).pk,
        "upload": own.post("/records/", {"record": record}).url.split("/")[2],
        "ben": ben.pk,
        "line": Line.objects.get().pk,
        "report": Report.objects.get().pk,
        "challenge": Challenge.objects.get().pk,
        "seek": Seek.objects.get().pk,
        "deck": SavedDeck.objects.get().pk,
        "destination": Destination.objects.create(
            player=ada, channel="webhook", service="ntfy", address="https://unlisted.invalid/x"
        ).pk,
        "audit_entry": AuditEntry.objects.get().pk,
        "invitation": Invitation.objects.create(note="A friend").pk,
        "group": Group.objects.get().pk,
    }
    return with_own_things(named, ada, ben)

from dataclasses import dataclass

import pytest
from django.conf import settings
from django.contrib.auth.models import Group
from django.test import Client

from lobby.api import tokens
from lobby.matches.models import Match
from lobby.matches.starting import seed_of
from tests import cast
from tests.lobby.access.routes import MEMBERS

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

"""Walks every address as each kind of person, and fails on one that `routes.py` does not know."""

import json

import pytest
from django.conf import settings
from django.contrib.auth.models import Group
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, resolve

from lobby.access.models import Invitation
from lobby.boards.gwent.models import SavedDeck
from lobby.chat.models import Line
from lobby.matches import records
from lobby.matches.models import Seat
from lobby.matches.opening import Plan, open_table
from lobby.matchmaking.models import Challenge, Seek
from lobby.moderation.models import AuditEntry, Report
from lobby.notifications.models import Destination
from tests import cast
from tests.lobby.access.routes import PAGES, REDIRECTS_TO_REFUSE, ROLES
from tests.lobby.replays import dealt

SIGN_IN_PAGES = ("/accounts/login/", "/accounts/signup/", "/admin/login/")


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
    return {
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


def ask(world, role, request):
    """Whatever it does is undone, so that each role meets the same site."""
    method, path, body = [*request.split(" ", 2), ""][:3]
    client, is_api = Client(), path.startswith("/api/")
    if role in world.sessions:
        client.cookies[settings.SESSION_COOKIE_NAME] = world.sessions[role]
    headers = (
        {"Authorization": f"Bearer {world.tokens[role]}"} if is_api and role in world.tokens else {}
    )
    kind = "application/json" if is_api else "application/x-www-form-urlencoded"
    cache.clear()
    with transaction.atomic():
        if method == "GET":
            answer = client.get(f"{path}?{body}", headers=headers)
        else:
            answer = client.post(path, body, kind, headers=headers)
        transaction.set_rollback(True)
    return answer


def is_let_in(request, answer):
    if answer.status_code == 302 and answer.url == REDIRECTS_TO_REFUSE.get(request):
        return False
    is_sent_to_sign_in = answer.status_code == 302 and answer.url.startswith(SIGN_IN_PAGES)
    return answer.status_code not in (401, 403, 404) and not is_sent_to_sign_in


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + (
            str(pattern.pattern).removeprefix("^") if prefix else str(pattern.pattern)
        )
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


def test_every_route_is_known(things):
    walked = {resolve(request.format(**things).split()[1]).route for request in PAGES}
    # The address of the API's root is taken by the redirect before it.
    assert set(routes(get_resolver().url_patterns)) - walked == {"api/v1/"}


def test_each_route_lets_in_whom_it_should_and_shows_nothing_hidden(world, things):
    wrong = []
    for request, allowed in PAGES.items():
        for role in ROLES:
            answer = ask(world, role, request.format(**things))
            is_broken = answer.status_code >= 500 or answer.status_code == 405
            if (
                is_broken
                or is_let_in(request, answer) != (role in allowed)
                or world.leaks(role, answer.text)
            ):
                wrong.append(f"{request} as {role}: {answer.status_code}")
    assert not wrong, "\n".join(wrong)

"""On a members-only site, a code admits a guest to one table and nothing else."""

import pytest
from django.conf import settings
from django.test import Client

from lobby.access.models import SiteSettings
from lobby.matches import seating
from lobby.matches.opening import Plan, open_table
from lobby.matches.rematch import ask_for_rematch
from tests.lobby.access.routes import PAGES
from tests.lobby.access.test_every_route import is_let_in
from tests.lobby.access.walking import ask

BESIDE_THE_TABLE = {
    "/accounts/name/",
    "/games/whot/rules/",
    "/games/gwent/sets/1/",
    "/notices/here/",
    "/tables/calling/",
    "/turns/",
    "/turns/next/",
}


@pytest.fixture
def table(ada):
    return open_table(ada, Plan(game="whot", players=2, pace="untimed"))


def close_the_site(*, codes_admit_guests=True):
    values = {"is_members_only": True, "codes_admit_guests": codes_admit_guests}
    SiteSettings.objects.update_or_create(pk=1, defaults=values)


def admitted(table):
    close_the_site()
    client = Client()
    assert client.post(f"/j/{table.code}/", {"guest_name": "Anna"}).url == f"/matches/{table.id}/"
    return client


def test_of_all_routes_they_get_only_what_a_table_needs(world, things, table):
    world.sessions["admitted"] = admitted(table).cookies[settings.SESSION_COOKIE_NAME].value
    gained = set()
    for request in PAGES:
        asked = request.format(**things)
        let_in = [is_let_in(request, ask(world, role, asked)) for role in ("admitted", "visitor")]
        if let_in == [True, False]:
            gained.add(asked.split()[1])
    assert gained == BESIDE_THE_TABLE


def test_they_play_chat_and_follow_the_rematch(ada, table):
    guest, here = admitted(table), f"/matches/{table.id}/"
    for page in ("", "chat/", "moves/", "screen/"):
        assert guest.get(here + page).status_code == 200
    assert guest.post(f"{here}chat/", {"text": "Hello"}).url == f"{here}chat/"
    assert guest.post(f"{here}move/", {"move": "forfeit", "version": 0}).url == here
    assert "Ada won." in guest.get(here).text
    rematch = f"/matches/{ask_for_rematch(table.id, ada, None, '')}/"
    assert guest.get(rematch).status_code == 200
    assert guest.post(f"{here}rematch/").url == rematch


def test_without_the_operators_leave_a_code_admits_nobody(table):
    guest = admitted(table)
    close_the_site(codes_admit_guests=False)
    for client, path in ((guest, f"/matches/{table.id}/"), (Client(), f"/j/{table.code}/")):
        assert client.get(path).url.startswith("/accounts/login/")


def test_guests_left_alone_at_a_table_cannot_let_others_in(ada):
    table = open_table(ada, Plan(game="whot", players=4))
    admitted(table)
    seating.leave(table.id, ada)
    assert Client().post(f"/j/{table.code}/").url.startswith("/accounts/login/")

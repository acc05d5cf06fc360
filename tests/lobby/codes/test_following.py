import re
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.contrib.staticfiles import finders
from django.db import connection
from django.test import Client
from PIL import Image

import games
from lobby.accounts.models import Player
from lobby.api import tokens
from lobby.codes import guesses
from lobby.codes.models import Code, code_for
from lobby.matches import seating, states
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from tests import cast


@pytest.fixture(autouse=True)
def _one_period(monkeypatch):
    monkeypatch.setattr(guesses, "time", SimpleNamespace(time=lambda: 0))


def preview(answer):
    return dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', answer.text))


def test_a_code_is_read_in_any_case_with_a_space_or_a_dash(client, table):
    code = table.code
    for typed in (code, code.lower(), f"{code[:3]}-{code[3:]}", f" {code[:3]} {code[3:]}"):
        assert client.get(f"/j/{typed}/").url == f"/matches/{table.id}/"
        assert client.get("/j/", {"code": typed}).url == f"/j/{code}/"


def test_a_code_can_lead_to_any_page_and_stays_the_same(client, db):
    assert code_for("/leaderboards/") == code_for("/leaderboards/")
    assert client.get(f"/j/{code_for('/leaderboards/')}/").url == "/leaderboards/"


@pytest.mark.parametrize(
    ("host", "expected"), [("localhost", "192.168.1.20:8000"), ("testserver", "testserver")]
)
def test_the_qr_code_has_an_address_that_a_phone_can_reach(ada, table, settings, host, expected):
    settings.SITE_URL = "http://192.168.1.20:8000"
    page = cast.client_of(ada).get(f"/matches/{table.id}/", headers={"host": host}).text
    assert f'data-link="http://{expected}/j/{table.code}/"' in page
    assert f'data-copy="http://{expected}/matches/{table.id}/"' in page


def test_wrong_guesses_lock_out_an_address_and_no_other(client, table, monkeypatch):
    monkeypatch.setattr(guesses, "WRONG_FROM_AN_ADDRESS", 3)
    answers = [Client().get(f"/j/{it}/").status_code for it in ("A", "A", "A", "C", "D", "F")]
    assert answers == [404, 404, 404, 404, 404, 429]
    assert client.get(f"/j/{table.code}/").status_code == 429
    assert client.get(f"/j/{table.code}/", REMOTE_ADDR="192.0.2.7").status_code == 302


def test_a_rooms_typos_and_one_persons_guessing_lock_out_nobody_else(table):
    guesser = Client()
    guesser.get("/j/")
    answers = [guesser.get(f"/j/X{'H' * it}/").status_code for it in range(12)]
    assert answers == [404] * 10 + [429] * 2
    for person in range(40):
        Client().get(f"/j/{'K' * person}C/")
    assert Client().get(f"/j/{table.code}/").status_code == 302


def test_a_stale_code_says_what_happened(client, ada, ben, table):
    private = states.load(cast.match(ada, ben, position=cast.SHORT_GAME, is_private=True))
    begun = client.get(f"/j/{private.code}/").text
    assert "has begun" in begun
    assert private.id not in begun
    assert cast.client_of(ben).get(f"/j/{private.code}/").url == f"/matches/{private.id}/"
    cast.move(private.id, ben, "forfeit")
    assert "is over" in client.get(f"/j/{private.code}/").text
    seating.leave(table.id, ada)
    assert "closed before" in client.get(f"/j/{table.code}/").text


def test_a_preview_names_players_only_at_a_public_table(client, ada, table):
    private = open_table(ada, Plan(game="nou", players=2, is_private=True))
    assert "Ada" in preview(client.get(f"/j/{table.code}/", follow=True))["description"]
    shown = preview(client.get(f"/j/{private.code}/", follow=True))
    assert shown.keys() == {"type", "title", "image"}
    assert re.fullmatch("http://testserver/static/.*games/nou/cover.png", shown["image"])


def test_a_preview_on_a_members_site_shows_the_game_and_stores_nothing(client, table, members_only):
    answer = client.get(f"/j/{table.code}/")
    assert (preview(answer)["title"], "Ada" in answer.text) == ("Whot", False)
    assert not Player.objects.filter(is_guest=True).exists()
    assert not Session.objects.exists()


@pytest.mark.parametrize("folder", ["boards", *(f"games/{it}" for it in games.names())])
def test_each_cover_has_a_png_for_previews(folder):
    if finders.find(f"{folder}/cover.svg"):
        with Image.open(finders.find(f"{folder}/cover.png")) as picture:
            assert (picture.format, picture.size) == ("PNG", (800, 500))


def test_the_api_gives_the_code_while_the_table_is_open(client, ada, ben, table):
    headers = {"Authorization": f"Bearer {tokens.make(ben, 'test')}"}
    for match_id, code in ((table.id, table.code), (cast.match(ada, ben), None)):
        assert client.get(f"/api/v1/matches/{match_id}", headers=headers).json()["code"] == code


def test_an_upgrade_gives_open_tables_a_code(client, table):
    Code.objects.all().delete()
    Match.objects.update(code="")
    migration = import_module("lobby.codes.migrations.0003_codes_for_unfinished_tables")
    migration.give_codes(apps, SimpleNamespace(connection=connection))
    assert client.get(f"/j/{states.load(table.id).code}/").url == f"/matches/{table.id}/"

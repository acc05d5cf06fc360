import json
import unicodedata
from importlib import import_module
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from django.apps import apps
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client

from lobby.access.models import Penalty, Sanction
from lobby.accounts.models import Player, member_named
from lobby.api import tokens
from lobby.matches.models import Seat
from lobby.matches.opening import Plan, open_table
from lobby.matches.records import record_of
from lobby.notifications.models import Kind, Notice
from lobby.notifications.notices import notify
from tests import cast
from tests.lobby.moderation.acting import on_player

DAVID = "דוד"


def sign_up(name, client=None):
    form = {"username": name, "password1": cast.PASSWORD}
    return (client or Client()).post("/accounts/signup/", form)


def signed_in_as(name, password=cast.PASSWORD):
    client = Client()
    client.post("/accounts/login/", {"login": name, "password": password})
    return get_user(client)


def rename(client, name):
    return client.post("/accounts/name/", {"name": name}, follow=True).text


def join_as(name, match):
    client = Client()
    return client, client.post(f"/matches/{match}/join/", {"guest_name": name})


@pytest.mark.parametrize(
    "name", ["Adébáyọ̀", "Anna Maria", "Łukasz", "Дмитрий", "さくら", "Işık", "Ọ̀ṣúnbùnmi Adébáyọ̀"]
)
def test_a_name_in_any_script_is_found_however_it_is_typed(client, staff, name):
    typed = unicodedata.normalize("NFD", name.upper())
    sign_up(unicodedata.normalize("NFD", name))

    assert signed_in_as(typed).username == name
    assert client.get("/players/", {"name": typed}).url == f"/players/{quote(name)}/"
    assert name in client.get(f"/players/{quote(typed)}/").text
    assert (
        name in cast.client_of(staff).get("/admin/accounts/player/", {"q": typed.split()[-1]}).text
    )
    assert "That name is taken" in sign_up(typed).text


@pytest.mark.parametrize(
    ("taken", "name", "why"),
    [
        ("Bill", "BiII", "looks too much like"),
        ("BILL", "Bi11", "looks too much like"),
        ("Marta", "rnarta", "looks too much like"),
        ("Capa", "Сара", "looks too much like"),
        ("كريم", "کریم", "looks too much like"),
        ("Ada", "Ada.", "looks too much like"),
        ("Ada", "Ａｄａ", "is taken"),
        ("Ada", "A\u200bda", "invisible"),
        ("Ada", "Ada\u3164", "invisible"),
        ("Ada", "\u0410da", "mixes alphabets"),
        ("Ada", "Adm1n", "staff"),
        ("Ada", "Tabletop Team", "staff"),
        ("Ada", "Moderator Bo", "staff"),
        ("Ada", "Guest 12", "own use"),
        ("Ada", "Y0u", "own use"),
    ],
)
def test_a_name_that_would_pass_for_another_is_refused_with_the_reason(taken, name, why):
    Player.objects.create(username=taken)
    assert why in sign_up(name).text
    assert Player.objects.count() == 1


def test_ordinary_names_are_not_refused():
    for name in ("Zoe", "Zoë", "Lia", "Ila", "Badminton", "Stafford", "Modesty", "Guestav"):
        assert (name, sign_up(name).status_code) == (name, 302)


def test_older_accounts_whose_names_are_alike_keep_them_and_sign_in():
    names = ["Bill", "BiII", "admin", "Straße", "Strasse"]
    for number, name in enumerate(names):
        Player.objects.filter(pk=cast.player(f"p{number}").pk).update(username=name)
    migration = import_module("lobby.accounts.migrations.0005_names_in_any_script")

    migration.store_the_names_forms(apps, SimpleNamespace(connection=connection))
    Player.objects.get(username="Strasse").save()

    assert [signed_in_as(name).username for name in names] == names
    assert member_named("biii").username == "BiII"


def test_a_member_changes_their_name_once_in_thirty_days(ada, ben, wait):
    client, match = cast.client_of(ada), cast.match(ada, ben, pace="untimed")
    notify(ben, Kind.STAFF, "Ada is back in your match.")

    assert "That name is taken" in rename(client, "BEN")
    assert "You are now Zoë." in rename(client, "Zoë")
    assert "once in 30 days" in rename(client, "Eve")
    assert signed_in_as("ZOË") == ada
    assert "Zoë" in cast.client_of(ben).get(f"/matches/{match}/").text
    assert Notice.objects.get(kind=Kind.STAFF).text == "Zoë is back in your match."

    wait(days=30)
    assert "You are now Eve." in rename(client, "Eve")


def test_neither_a_mute_nor_a_moderators_choice_is_got_round(ada, ben, staff):
    Sanction.objects.create(player=ada, penalty=Penalty.MUTE, reason="Rude")
    on_player(cast.client_of(staff), ben, "rename", new_name="Björn")

    assert "You are muted" in rename(cast.client_of(ada), "Rude words")
    rename(cast.client_of(ben), "Ben")
    assert set(Player.objects.all()) == {member_named("Ada"), member_named("BJÖRN"), staff}


def test_guests_choose_names_that_still_mark_them(ada, staff):
    match = open_table(ada, Plan(game="nou", players=5)).id
    assert "staff" in join_as("Admin", match)[1].text
    assert not Player.objects.filter(is_guest=True).exists()

    first, _ = join_as("Zoë", match)
    join_as("zoë", match)
    _, zoe, namesake = (it.player for it in Seat.objects.order_by("pk"))
    assert (zoe.username, namesake.username) == ("Guest-Zoë", f"Guest-zoë-{namesake.pk}")

    assert "You are now Guest-Ada." in rename(first, "Ada")
    on_player(cast.client_of(staff), zoe, "rename", new_name="Kind")
    assert "Guest-Kind" in first.get(f"/matches/{match}/").text


def test_a_name_written_right_to_left_is_isolated_for_people_and_bare_for_programs(ada):
    david = cast.player(DAVID)
    match = cast.match(david, ada)
    cast.move(match, david, "market")
    client = cast.client_of(ada)

    for address in ("/", f"/matches/{match}/", f"/players/{DAVID}/"):
        page = client.get(address).text
        assert page.count(DAVID) == page.count(f"\u2068{DAVID}\u2069") > 0
        assert quote("\u2068") not in page
    assert f"\u2068{DAVID}\u2069" in Notice.objects.filter(player=ada).latest("pk").text

    bearer = {"Authorization": f"Bearer {tokens.make(ada, 'Test')}"}
    seats = json.loads(client.get(f"/api/v1/matches/{match}", headers=bearer).content)["seats"]
    cast.move(match, ada, "forfeit")
    assert [it["name"] for it in seats] == record_of(match)["names"] == [DAVID, "Ada"]

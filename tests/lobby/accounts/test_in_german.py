import re

import pytest
from django.core.exceptions import ValidationError
from django.test import Client

import games
from lobby.accounts import names, naming
from lobby.accounts.models import Player, QueuedEmail, player_named
from lobby.api import tokens
from tests import cast
from tests.pseudo import readable

pytestmark = pytest.mark.django_db
GERMAN = {"Accept-Language": "de"}


@pytest.mark.parametrize(
    "name",
    [
        "Du",
        "Gast",
        "Gast-Anna",
        "GAST 12",
        "gelöscht-7",
        "Die Moderation",
        "Betreiber1",
        "Verwa1tung",
    ],
)
def test_the_sites_and_the_staffs_words_are_reserved_in_every_language(name):
    with pytest.raises(ValidationError, match=r"site's own use|site's staff"):
        naming.validated(name, is_guest=False)


@pytest.mark.parametrize("name", ["Gaston", "Duda", "Du Wei", "Der Gastwirt", "Die Seite"])
def test_a_name_that_only_contains_one_is_free(name):
    assert naming.validated(name, is_guest=False) == name


def test_a_language_that_the_host_adds_reserves_its_own_words(pseudo_language):
    with games.language(pseudo_language):
        guests = names.shown("Guest-12")
    with pytest.raises(ValidationError, match="site's own use"):
        naming.validated(guests, is_guest=False)


def test_names_that_the_site_gives_are_read_in_the_readers_language():
    guest = Player.objects.create(username="Guest-Anna", is_guest=True)
    with games.language("de"):
        assert (str(guest), guest.stored_name) == ("Gast-Anna", "Guest-Anna")
        assert (names.shown("deleted-7"), names.shown("Guesthouse")) == ("gelöscht-7", "Guesthouse")
        assert (names.initial("Gast-Anna"), names.initial("deleted-7")) == ("A", "G")
        assert player_named("@Gast-Anna") == Player.objects.search("Gast-A").get() == guest
        assert naming.check(guest, "Gast-Berta") == "Guest-Berta"
    assert str(guest) == "Guest-Anna"


def test_a_guest_who_sat_down_in_german_is_a_guest_to_programs_and_to_english_readers(ada):
    german = Client(headers=GERMAN)
    table = german.post("/games/whot/", {"against": "bots", "guest_name": "Anna"}).url
    page = german.get(table).text
    assert "Gast-Anna" in page
    assert "Guest-Anna" not in page
    assert "Gast-Anna" not in Client().get(table).text
    bearer = {"Authorization": f"Bearer {tokens.make(ada, 'test')}", **GERMAN}
    assert "Guest-Anna" in Client().get(f"/api/v1{table.rstrip('/')}", headers=bearer).text


def test_account_mail_is_in_the_recipients_language_whoever_asks_for_it(settings):
    settings.MAIL_IS_ON = True
    zoe = cast.player("Zoe", email="zoe@example.org", language="de")
    zoe.emailaddress_set.update_or_create(email=zoe.email, defaults={"verified": True})
    Client().post("/accounts/password/reset/", {"email": zoe.email})
    mail = QueuedEmail.objects.get()
    assert mail.subject == "[Tabletop] Wähle ein neues Passwort"
    assert mail.text.startswith("Hallo Zoe!")
    assert "Passwort wählen" in mail.html


@pytest.mark.parametrize(
    ("path", "posted"),
    [
        ("/accounts/signup/", {"username": "", "password1": "1234", "email": "x"}),
        ("/accounts/password/change/", {"oldpassword": "x", "password1": "a", "password2": "b"}),
        ("/accounts/reauthenticate/", {"password": "x"}),
        ("/accounts/email/", {"action_add": "", "email": "x", "password": "x"}),
    ],
)
def test_the_libraries_errors_are_german_and_never_say_sie(ada, path, posted):
    client = Client() if "signup" in path else cast.client_of(ada)
    page = client.post(path, posted, headers=GERMAN).text
    assert "errorlist" in page
    assert not re.search(r"(?<!\. )\b(Sie|Ihr\w*|Ihnen|[Tt]his|[Yy]our?)\b", readable(page))


def test_the_apis_findings_follow_the_header(ada):
    bearer = {"Authorization": f"Bearer {tokens.make(ada, 'test')}", **GERMAN}
    body = {"players": 2, "pace": "slow", "bots": 100}
    answer = Client().post("/api/v1/matches", body, "application/json", headers=bearer)
    assert answer.json()["detail"] == (
        "game: Dieses Feld fehlt. pace: Der Wert muss 'live', 'turn' oder 'untimed' sein. "
        "bots: Der Wert darf höchstens 99 sein."
    )

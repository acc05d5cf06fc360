import re

import pytest
from django.test import Client

from lobby.access.models import SiteSettings
from lobby.accounts.models import Player
from lobby.languages import active

pytestmark = pytest.mark.django_db


def browser(accept_language, player=None):
    client = Client(headers={"Accept-Language": accept_language})
    if player:
        client.force_login(player)
    return client


def language_of(page):
    return re.search('<html lang="(.*?)"', page.text)[1]


def stored(player):
    return Player.objects.values_list("language", "has_chosen_language").get(pk=player.pk)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("de-DE-1996, en;q=0.9", "de"),
        ("en-US,en;q=0.9,de;q=0.8", "en"),
        ("en;q=0.25, de;q=0.3", "de"),
        ("fr-CH, fr;q=0.9, de ; q=0.1", "de"),
        ("en;q=1.0, de", "en"),
        ("de;q=0", None),
        ("de-AT, de;q=0.000, en;q=0.1", "en"),
        ("*", None),
        ("fr, *;q=0.5", None),
        ("", None),
        ("de;q=high, en;q=0.1", "en"),
        ("de;q*=nonsense''%ff", None),
        (";;,=,-,_,../de,\xff", None),
        ("de," + "x" * 10_000, "de"),
    ],
    ids=lambda it: str(it)[:40],
)
def test_the_best_language_in_a_header_is_found(header, language):
    assert active.asked_for(header) == language


def test_the_sites_language_is_for_pages_and_not_for_the_api(settings):
    settings.DEFAULT_LANGUAGE = "de"
    assert language_of(browser("fr").get("/")) == "de"
    assert language_of(browser("fr, en;q=0.5").get("/")) == "en"
    english, german = (browser(it).get("/api/v1/me").json()["detail"] for it in ("fr", "de"))
    assert "token" in english
    assert "Token" in german


def test_a_players_language_follows_their_browser_until_they_choose(ada):
    german = browser("de-AT", ada)
    assert language_of(german.get("/")) == "de"
    assert stored(ada) == ("de", False)
    browser("", ada).get("/", headers={"Accept-Language": "en"})
    assert stored(ada) == ("en", False)

    assert german.post("/accounts/language/", {"language": "en", "page": "/?a=b"}).url == "/?a=b"
    assert language_of(german.get("/")) == language_of(german.get("/nothing/")) == "en"
    assert stored(ada) == ("en", True)

    german.post("/accounts/language/", {"language": ""})
    assert stored(ada) == ("de", False)


def test_a_visitor_chooses_on_the_sign_in_page_of_a_site_for_members():
    SiteSettings.objects.update_or_create(pk=1, defaults={"is_members_only": True})
    client = browser("en")
    assert 'lang="de" translate="no">Deutsch<' in client.get("/accounts/login/").text
    page = client.post(
        "/accounts/language/", {"language": "de", "page": "/accounts/login/"}, follow=True
    )
    assert language_of(page) == "de"
    assert 'name="language" value=""' in page.text
    assert language_of(client.get("/", headers={"Host": "not_a_host!"})) == "de"
    assert language_of(client.post("/accounts/language/", {"language": ""}, follow=True)) == "en"


@pytest.mark.parametrize("chooses_as", ["visitor", "guest"])
def test_a_choice_outlasts_sitting_down_and_signing_up(chooses_as):
    client = browser("en")
    if chooses_as == "visitor":
        client.post("/accounts/language/", {"language": "de"})
    client.post("/games/gwent/decks/new/", follow=True)
    if chooses_as == "guest":
        client.post("/accounts/language/", {"language": "de"})
    assert stored(Player.objects.get(is_guest=True)) == ("de", True)
    client.post("/accounts/signup/", {"username": "Zoe", "password1": "a long and odd one"})
    assert language_of(client.get("/accounts/")) == "de"
    assert stored(Player.objects.get(username="Zoe")) == ("de", True)


def test_an_unknown_language_is_refused_and_no_other_site_is_returned_to(ada):
    client = browser("en", ada)
    assert client.post("/accounts/language/", {"language": "../de"}).status_code == 400
    assert (
        client.post("/accounts/language/", {"language": "de", "page": "//example.com/"}).url == "/"
    )

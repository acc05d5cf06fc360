import pytest
from django.test import Client

from lobby.access import admission, branding
from lobby.accounts.models import Player
from lobby.club import first_start, views
from tests import cast

ANSWERS = {"username": "Olu", "password": "plum-cart-91", "site_name": "Meeples", "joining": "open"}


@pytest.fixture
def link():
    return first_start.path()


def test_the_link_makes_an_operator_once(client, link):
    assert first_start.path() == link
    desk = client.post(link, {**ANSWERS, "joining": "members"}, follow=True)
    assert "There is no invitation yet." in desk.text
    site = admission.site_settings()
    assert (site.signup, site.is_members_only) == ("invitation", True)
    assert branding.stored().name == "Meeples"
    assert Player.objects.get(is_superuser=True).check_password(ANSWERS["password"])

    Player.objects.update(is_superuser=False)
    assert Client().post(link, {**ANSWERS, "username": "Eve"}).status_code == 404
    assert first_start.path() not in ("", link)


def test_a_wrong_link_makes_nobody(client, link):
    for wrong in (f"{link[:-2]}/", "/accounts/setup/ü/"):
        assert client.post(wrong, ANSWERS).status_code == 404
    assert not Player.objects.exists()


def test_an_operator_made_in_another_way_ends_the_link(client, link):
    cast.player("Root", is_superuser=True)
    assert client.get(link).status_code == 404
    assert first_start.path() == ""


def test_of_two_tabs_only_the_quicker_gets_through(client, link, monkeypatch):
    def hash_while_another_finishes(password):
        token, quick = link.split("/")[-2], Player(username="Quick")
        first_start.finish(token, quick, site_name="", signup="open", is_members_only=False)
        return "!"

    monkeypatch.setattr(views, "make_password", hash_while_another_finishes)
    assert client.post(link, ANSWERS).status_code == 404
    assert Player.objects.get().username == "Quick"


def test_a_refused_form_does_not_spend_the_link(client, link, ada):
    page = client.post(link, {**ANSWERS, "username": "ADA", "password": "password"}).text
    assert "too common" in page
    assert "taken" in page
    assert client.post(link, ANSWERS).url == "/admin/"

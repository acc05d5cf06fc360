"""Signing in or up loses nobody their place, their form or their seat."""

import html
import re

import pytest
from django.conf import settings
from django.contrib.auth import get_user
from django.test import Client

from lobby.access import blocks
from lobby.access.models import SiteSettings
from lobby.matches.models import Match, Seat
from lobby.matches.opening import Plan, open_table
from tests import cast

SITE = "http://testserver"
ADA = {"login": "Ada", "password": cast.PASSWORD}


def hidden_fields(page):
    found = re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text)
    return {name: html.unescape(value) for name, value in found}


def test_a_tables_options_are_still_chosen_after_signing_up(client):
    chosen = {"whole": "", "against": "people", "access": "link", "players": 3, "friendly": "on"}
    signup = client.post("/games/whot/", chosen, follow=True)
    form = {**hidden_fields(signup), "username": "Ada", "password1": cast.PASSWORD}

    page = client.post("/accounts/signup/", form, follow=True)

    assert '<option value="link" selected>' in page.text
    assert '<option value="3" selected>' in page.text
    # Switches that were off stay off, even those that the game has on.
    assert re.findall(r'type="checkbox" name="(\w+)"[^>]* checked', page.text) == ["friendly"]


@pytest.mark.parametrize(
    ("came_from", "back"),
    [
        (f"{SITE}/games/nou/rules/?a=1", "/games/nou/rules/?a=1"),
        (f"{SITE}/accounts/signup/?next=/records/", "/records/"),
        ("http://elsewhere.invalid/records/", "/"),
    ],
)
def test_a_plain_link_to_signing_in_leads_back_to_its_page(client, ada, came_from, back):
    page = client.get("/accounts/login/", headers={"Referer": came_from}, follow=True)
    assert client.post("/accounts/login/", {**hidden_fields(page), **ADA}).url == back


def test_a_form_sent_after_signing_out_leads_back_to_its_page_and_not_to_its_action(client):
    sent = client.post("/accounts/tokens/", headers={"Referer": f"{SITE}/accounts/"})
    by_script = client.post("/accounts/tokens/", headers={"HX-Request": "true"})

    assert sent.url == "/accounts/login/?next=/accounts/"
    assert (by_script.status_code, "no longer signed in" in by_script.text) == (403, True)


def test_a_request_that_signing_in_overtook_does_not_delete_the_new_cookie(client, ada):
    client.post("/games/whot/", {"against": "bots"})
    other_tab = Client()
    other_tab.cookies[settings.SESSION_COOKIE_NAME] = client.session.session_key
    client.post("/accounts/login/", ADA)

    assert settings.SESSION_COOKIE_NAME not in other_tab.get("/").cookies
    assert client.post("/accounts/logout/").cookies[settings.SESSION_COOKIE_NAME].value == ""


@pytest.fixture
def stale(ada):
    """A browser, and a form that it opened before it signed in."""
    browser = Client(enforce_csrf_checks=True)
    form = hidden_fields(browser.get("/games/whot/"))
    browser.post("/accounts/login/", {**form, **ADA})
    return browser, {**form, "against": "people", "access": "link"}


def test_a_form_from_before_signing_in_is_sent_with_one_more_press(stale):
    browser, form = stale

    page = browser.post("/games/whot/", form, headers={"Origin": SITE})
    assert "Send it as Ada" in page.text
    assert not Match.objects.exists()

    browser.post("/games/whot/", hidden_fields(page), headers={"Origin": SITE})
    assert Match.objects.get().is_private


@pytest.mark.parametrize("origin", ["http://elsewhere.invalid", f"{SITE}:81", "null", None])
def test_no_other_sites_form_is_offered_for_sending(stale, origin):
    browser, form = stale
    page = browser.post("/games/whot/", form, headers={"Origin": origin} if origin else {})
    assert (page.status_code, hidden_fields(page)) == (403, {})


def test_a_password_is_never_put_in_a_page(stale):
    browser, form = stale
    form |= {"password": "my secret"}
    page = browser.post("/accounts/delete/", form, headers={"Origin": SITE}, follow=True)
    assert "was not sent" in page.text
    assert "my secret" not in page.text


def test_a_guest_is_asked_before_signing_in_gives_up_their_seat(client, ada, ben):
    match = open_table(ada, Plan(game="nou", players=3, pace="untimed")).id
    client.post(f"/matches/{match}/join/")
    cast.client_of(ben).post(f"/matches/{match}/join/")
    assert "lives in this browser alone" in client.get(f"/matches/{match}/").text

    assert "would resign the guest" in client.post("/accounts/login/", ADA).text
    assert get_user(client).is_anonymous
    assert not Seat.objects.filter(has_left=True).exists()

    client.post("/accounts/login/", {**ADA, "resigns": "on"})
    assert get_user(client) == ada
    assert Seat.objects.get(has_left=True).player.is_guest


def test_a_block_holds_for_a_guest_who_then_signs_in(client, ada, ben):
    blocks.block(ben, ada)
    match = open_table(ben, Plan(game="nou", players=3)).id
    client.post(f"/matches/{match}/join/")

    client.post("/accounts/login/", ADA)

    assert Seat.objects.get().player == ben


def test_a_members_only_site_leads_back_to_the_page_of_a_form(client):
    SiteSettings(pk=1, is_members_only=True).save()
    page = client.post("/games/whot/", headers={"Referer": f"{SITE}/games/whot/"}, follow=True)
    assert "for members only" in page.text
    assert hidden_fields(page)["next"] == f"{SITE}/games/whot/"

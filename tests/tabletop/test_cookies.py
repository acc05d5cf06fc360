"""Sites that share a host, and browsers that hold the cookies of 0.1."""

import httpx
import pytest
from django.conf import settings
from django.test import Client
from websockets.sync.client import connect

from tests import cast
from tests.server import PLAIN_HTTP, Server
from tests.sockets import send_move

pytestmark = pytest.mark.django_db
TOKEN = "t" * 32


def sit_down_as_guest(browser, server):
    token = browser.get(server.url).text.split('name="csrf-token" content="')[1].split('"')[0]
    form = {"against": "bots", "csrfmiddlewaretoken": token}
    return browser.post(f"{server.url}/games/nou/", data=form).headers["Location"]


def test_a_guest_keeps_their_seats_on_two_sites_of_one_host(server, tmp_path):
    with Server(tmp_path) as other, httpx.Client(**PLAIN_HTTP) as browser:
        tables = {site: sit_down_as_guest(browser, site) for site in (server, other)}
        browser.cookies.set("sessionid", "of0another0django0app", "127.0.0.1")
        browser.cookies.set("csrftoken", "x" * 32, "127.0.0.1")
        for site, table in tables.items():
            assert 'id="command-line"' in browser.get(site.url + table).text


def test_no_cookie_of_another_app_is_set_or_deleted(client):
    theirs = dict.fromkeys(("sessionid", "csrftoken", "messages"), "x" * 32)
    client.cookies.load(theirs)
    written = {
        **client.get("/").cookies,
        **client.post("/games/nou/", {"against": "bots"}).cookies,
        **client.post("/matches/nowhere/leave/", headers={"Referer": "/"}).cookies,
        **client.get("/").cookies,
    }
    assert set(written) == {
        settings.SESSION_COOKIE_NAME,
        settings.CSRF_COOKIE_NAME,
        settings.MESSAGE_COOKIE_NAME,
    }


def test_a_sign_in_from_before_the_upgrade_moves_to_the_new_cookie(client):
    ada = cast.player("Ada")
    client.cookies["sessionid"] = cast.session_of(ada)
    assert client.get("/").wsgi_request.user == ada
    client.cookies["sessionid"] = "of0another0django0app"
    assert client.get("/").wsgi_request.user == ada


def test_the_former_cookie_does_not_undo_a_sign_out(client):
    client.cookies["sessionid"] = cast.session_of(cast.player("Ada"))
    client.get("/")
    client.post("/accounts/logout/")
    del client.cookies[settings.SESSION_COOKIE_NAME]
    assert client.get("/").wsgi_request.user.is_anonymous


def test_a_page_from_before_the_upgrade_can_post():
    client = Client(enforce_csrf_checks=True)
    client.cookies.load({"sessionid": cast.session_of(cast.player("Ada")), "csrftoken": TOKEN})
    form = {"against": "bots", "csrfmiddlewaretoken": TOKEN}
    assert client.post("/games/nou/", form).url.startswith("/matches/")


def test_a_page_from_before_the_upgrade_reconnects_to_its_seat(server):
    scene = server.scene("Ada", "Ben")
    address = f"{scene.url.replace('http', 'ws')}socket/"
    cookie = {"Cookie": f"csrftoken={TOKEN}; sessionid={scene.sessions['Ada']}"}
    with connect(address, origin=server.url, additional_headers=cookie, proxy=None) as ada:
        assert send_move(ada, "market", 0)["type"] == "done"

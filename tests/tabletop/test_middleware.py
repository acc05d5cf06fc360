"""What a request meets on its way in: proxies, the limits on forms, and the health check."""

import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import AsyncClient, Client

from tabletop import throttling
from tabletop.middleware import client_address
from tests import cast
from tests.server import environment

pytestmark = pytest.mark.django_db
FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.66, 192.0.2.1, 10.0.0.1", "192.0.2.1"),
        (2, "192.0.2.1", "192.0.2.1"),
        (2, "", "127.0.0.1"),
        (1, "unknown", "127.0.0.1"),
        (1, "192.0.2.1:4711", "192.0.2.1"),
        (1, "[2001:db8::1]:4711", "2001:db8::1"),
        (1, "2001:db8::1", "2001:db8::1"),
    ],
)
def test_signing_in_works_whatever_the_proxies_forward(
    client, settings, proxies, forwarded, address
):
    cache.clear()
    settings.PROXIES = proxies
    form = {"login": cast.player("Ada").username, "password": cast.PASSWORD}
    answer = client.post("/accounts/login/", form, headers={"X-Forwarded-For": forwarded})
    assert (answer.status_code, answer.wsgi_request.META["REMOTE_ADDR"]) == (302, address)


@pytest.mark.parametrize(
    ("url", "proxies", "expected"),
    [("https", "", "True"), ("https", "0", "False"), ("http", "", "False")],
)
def test_an_https_address_alone_implies_a_proxy(tmp_path, url, proxies, expected):
    given = environment(tmp_path, TABLETOP_URL=f"{url}://play.test", TABLETOP_PROXIES=proxies)
    code = "from tabletop import settings; print(settings.EXPECTS_LOCAL_PROXY, end='')"
    assert subprocess.check_output([sys.executable, "-c", code], env=given, text=True) == expected


def test_an_implied_proxy_is_believed_only_from_a_private_address(settings):
    settings.EXPECTS_LOCAL_PROXY = True
    for peer in ("127.0.0.1", "::1", "172.18.0.2", "::ffff:10.0.0.1", ""):
        assert client_address(peer, "192.0.2.66, 192.0.2.1") == "192.0.2.1"
    for peer in ("11.0.0.1", "::ffff:11.0.0.1"):
        assert client_address(peer, "192.0.2.1") == peer


@pytest.mark.parametrize("client_in_scope", [{}, {"client": None}])
def test_a_request_with_no_peer_is_served(client_in_scope):
    served = []

    async def pages(scope, receive, send):
        served.append(scope["path"])

    scope = {"method": "GET", "path": "/", "headers": [], **client_in_scope}
    async_to_sync(throttling.one_at_a_time(pages))(scope, None, None)
    assert served == ["/"]


@pytest.mark.parametrize(
    ("proxies", "schemes", "more", "status"),
    [
        (1, "https", {}, 200),
        (1, "http", {}, 301),
        (2, "http", {}, 200),
        (2, "https, http", {}, 200),
        (2, "http, http", {}, 301),
        (1, "http", {"X-Forwarded-For": "192.0.2.1, 10.0.0.1"}, 200),
        (1, "http", {"Sec-Fetch-Mode": "navigate"}, 200),
    ],
)
def test_only_the_outermost_proxy_can_send_a_visitor_to_https(
    settings, proxies, schemes, more, status
):
    settings.PROXIES, settings.PUBLIC_URL = proxies, "https://testserver"
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    settings.SECURE_SSL_REDIRECT = True
    answer = async_to_sync(AsyncClient().get)("/", headers={"X-Forwarded-Proto": schemes, **more})
    assert answer.status_code == status


def test_a_form_of_nearly_six_megabytes_is_read(client):
    form = f"against=bots&padding={'x' * 5_900_000}"
    assert client.post("/games/nou/", form, FORM).url.startswith("/matches/")


@pytest.mark.parametrize("by_script", [True, False])
@pytest.mark.parametrize(
    ("form", "limit"),
    [
        (lambda: {"text": "x" * 6_000_001}, "at most 6 MB"),
        (lambda: {"text": ["x"] * 1001}, "at most 1,000 fields"),
        (lambda: {"file": [SimpleUploadedFile("a", b"x") for _ in range(101)]}, "100 files"),
    ],
)
def test_a_form_past_a_limit_is_told_which(form, limit, by_script):
    browser = Client(enforce_csrf_checks=True)
    browser.get("/")
    answer = browser.post("/games/nou/", form(), headers={"HX-Request": str(by_script).lower()})
    assert (answer.status_code, limit in answer.text) == (413, True)
    assert answer["Content-Type"].startswith("text/plain" if by_script else "text/html")


def test_the_health_check_fails_when_sqlites_disk_is_full(client, monkeypatch):
    monkeypatch.setattr("tabletop.middleware.connection", SimpleNamespace(vendor="sqlite"))
    assert client.get("/healthz").status_code == 200
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    answer = client.get("/healthz")
    assert (answer.status_code, answer.text) == (503, "The disk is full.\n")

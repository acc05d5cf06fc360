import re
import runpy
import traceback
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

from tabletop import environment

ROOT = Path(__file__).parents[2]


def read_all(folder):
    environment.public_url()
    environment.database(folder)
    environment.mail()
    environment.secret("TABLETOP_SECRET_KEY", folder / "secret-key", 48)


@pytest.mark.parametrize(
    ("name", "value", "why"),
    [
        ("TABLETOP_URL", "https://my site", "bare address"),
        ("TABLETOP_URL", "https://play..example.org", "bare address"),
        ("TABLETOP_URL", "https://ada@play.example.org", "bare address"),
        ("TABLETOP_URL", "https://example.org/play", "bare address"),
        ("TABLETOP_URL", "https://example.org?play", "bare address"),
        ("DATABASE_URL", "postgres://ada@localhost/", "name a database"),
        ("EMAIL_URL", "smtp://", "name a server"),
        ("EMAIL_FROM", "Tabletop", "an email address"),
        ("EMAIL_FROM", "a@example.org\nBcc: b@example.org", "an email address"),
        ("TABLETOP_SECRET_KEY", "changeme", "at least 32"),
    ],
)
def test_a_value_that_would_fail_later_is_refused_by_name(monkeypatch, tmp_path, name, value, why):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} .*{why}"):
        read_all(tmp_path)


@pytest.mark.parametrize(
    ("given", "host"),
    [
        ("https://Play.Example.org/", "play.example.org"),
        ("https://würfel.example:8443", "xn--wrfel-kva.example"),
        ("http://[::1]:8000", "::1"),
    ],
)
def test_the_public_host_is_the_one_that_a_browser_sends(monkeypatch, given, host):
    monkeypatch.setenv("TABLETOP_URL", given)
    assert environment.public_url().hostname == host


def test_a_sender_may_have_a_name(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp+tls://mail.example.org:587")
    monkeypatch.setenv("EMAIL_FROM", "The Club <club@example.org>")
    assert environment.mail()["EMAIL_HOST"] == "mail.example.org"


def test_an_empty_key_file_is_named(tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match="secret-key is empty"):
        read_all(tmp_path)


PASSWORDS = ["2024#x", "2024/x", "2024?x", "a#b/c?d=e", "p@ss/w@rd", "[a]:b", "a b+c", "100%#"]


@pytest.mark.parametrize(
    ("written", "password"), [*zip(PASSWORDS, PASSWORDS, strict=True), ("a%23b%2541", "a#b%41")]
)
def test_a_password_in_an_address_may_have_any_sign(monkeypatch, tmp_path, written, password):
    user = "me@example.org"
    monkeypatch.setenv("EMAIL_URL", f"smtp+tls://{user}:{written}@host:587")
    monkeypatch.setenv("DATABASE_URL", f"postgres://{user}:{written}@host/games?sslmode=require")
    monkeypatch.setenv("REDIS_URL", f"redis://{user}:{written}@host/2")
    mail, database = environment.mail(), environment.database(tmp_path)
    expected = [user, password, "host"]
    assert [mail[f"EMAIL_{it}"] for it in ("HOST_USER", "HOST_PASSWORD", "HOST")] == expected
    assert [database[it] for it in ("USER", "PASSWORD", "HOST")] == expected
    assert (database["NAME"], database["OPTIONS"]["sslmode"]) == ("games", "require")
    redis = parse_url(environment.redis_url())
    assert [redis[it] for it in ("username", "password", "host", "db")] == [*expected, 2]


@pytest.mark.parametrize(
    "address",
    [
        "redis://host:6379/0?password=a@b",
        "redis://me:secret@host?db=1&client_name=a@b",
        "unix:///run/redis@games.sock",
    ],
)
def test_an_at_sign_in_an_option_or_a_path_ends_no_password(monkeypatch, address):
    monkeypatch.setenv("REDIS_URL", address)
    assert environment.redis_url() == address


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("EMAIL_URL", "smtp://me:hunter2"),
        ("EMAIL_URL", "smtp://me:hunter2@host:port"),
        ("EMAIL_URL", "me:hunter2@host"),
        ("EMAIL_URL", "smtp://me:hunter2é@host"),
        ("EMAIL_URL", "smtp://me:2024?word=hunter2@host"),
        ("EMAIL_URL", "smtp://me:2024#hunter2"),
        ("DATABASE_URL", "postgres://me:hunter2@[host/games"),
        ("DATABASE_URL", "postgres://me:hunter2#@host"),
    ],
)
def test_a_bad_address_is_refused_without_its_password(monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} ") as refusal:
        read_all(tmp_path)
    assert "hunter2" not in "".join(traceback.format_exception(refusal.value))


def test_the_compose_file_passes_every_setting_on(monkeypatch):
    names, read = set(), environment.text
    monkeypatch.setattr(environment, "text", lambda name: names.add(name) or read(name))
    runpy.run_path(ROOT / "tabletop/settings.py")
    compose = (ROOT / "deploy/compose.yaml").read_text().partition("\nservices:")[0]
    passed = set(re.findall(r"^    ([A-Z_]+):", compose, re.MULTILINE))
    assert names - passed == {"TABLETOP_DATA"}  # The image sets that one.

import pytest
from django.core.exceptions import ImproperlyConfigured

from tabletop import environment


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

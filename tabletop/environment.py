"""Reads the environment for the settings, and stops on a bad value with one clear line."""

import os
import re
import secrets
import tempfile
from email.utils import parseaddr
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, quote, unquote, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from games import SetupError
from games.core.catalogues import ENGLISH
from games.core.i18n import find_language

Number = TypeVar("Number", int, float)

SHORTEST_KEY = 32
# The user and password run to the last @ before any options, such as ?sslmode=require.
_CREDENTIALS = re.compile(r"([\w+]+://)(?!/)((?:(?!\?[a-z_]{2,}=).)*)@")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def number(name: str, default: Number) -> Number:
    if not (given := text(name)):
        return default
    try:
        value = type(default)(given)
    except ValueError:
        value = -1
    if not 0 <= value < 1e9:
        raise ImproperlyConfigured(f"{name} must be a number from 0 up, not {given!r}.")
    return value


def _url_text(name: str) -> str:
    """With its credentials quoted, since a bare #, / or ? in a password would end the host."""
    given = text(name)
    if found := _CREDENTIALS.match(given):
        credentials = quote(found[2], safe="%:!$&'()*+,;=")
        return f"{found[1]}{credentials}@{given[found.end() :]}"
    return given


def url(name: str, *schemes: str) -> SplitResult | None:
    if not (given := _url_text(name)):
        return None
    try:
        parts = urlsplit(given)
        _ = parts.port  # Checked only when read.
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a malformed host or port.") from None
    if parts.scheme not in schemes:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise ImproperlyConfigured(f"{name} must start with {starts}")
    return parts


def public_url() -> SplitResult | None:
    parts = url("TABLETOP_URL", "https", "http")
    if parts is None:
        return None
    try:  # As a browser will send it, or every request would be refused for its host.
        netloc = parts.netloc.encode("idna").decode()
    except UnicodeError:
        netloc = ""
    has_more = parts.path.strip("/") or parts.query or parts.fragment
    if has_more or not split_domain_port(netloc)[0]:
        raise ImproperlyConfigured("TABLETOP_URL must be a bare address: https://play.example.org")
    return parts._replace(netloc=netloc)


def language() -> str:
    try:
        return find_language(text("TABLETOP_LANGUAGE") or ENGLISH)
    except SetupError as error:
        raise ImproperlyConfigured(f"TABLETOP_LANGUAGE: {error}") from None


def data_folder(checkout: Path | None) -> Path:
    default = checkout / "data" if checkout else platformdirs.user_data_path("tabletop")
    folder = Path(text("TABLETOP_DATA") or default).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"TABLETOP_DATA: cannot use {folder}: {error.strerror}."
        ) from None
    return folder


def secret(name: str, path: Path, size: int) -> str:
    """The variable, or else the file, which is made from `size` random bytes on first use."""
    if given := text(name):
        # Every deal comes from the secret key, and a short one can be found from a commitment.
        if len(given) < SHORTEST_KEY:
            raise ImproperlyConfigured(f"{name} must be at least {SHORTEST_KEY} random characters.")
        return given
    try:
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
                draft.write(secrets.token_urlsafe(size))
                draft.flush()
                os.fsync(draft.fileno())
                # A link never overwrites, so processes that start together agree on one secret.
                os.link(draft.name, path)
    except FileExistsError:
        pass
    except OSError as error:
        raise ImproperlyConfigured(
            f"TABLETOP_DATA: cannot write {path}: {error.strerror}."
        ) from None
    return _stored_secret(path)


def _stored_secret(path: Path) -> str:
    try:
        stored = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"TABLETOP_DATA: cannot read {path}: {error.strerror}."
        ) from None
    if not stored:
        raise ImproperlyConfigured(f"TABLETOP_DATA: {path} is empty. Delete it to get a new key.")
    return stored


def database(folder: Path) -> dict[str, Any]:
    if url("DATABASE_URL", "postgres", "postgresql"):
        config: dict[str, Any] = environ.Env.db_url_config(_url_text("DATABASE_URL"))
        if not config["NAME"] and "service" not in config.get("OPTIONS", {}):
            raise ImproperlyConfigured(
                "DATABASE_URL must name a database: postgres://user:password@host/name"
            )
        pool = {"min_size": 2, "max_size": 20, "timeout": 5}
        config["OPTIONS"] = {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool}
        # Such a cursor outlives its transaction, and behind PgBouncer its connection does not.
        config["DISABLE_SERVER_SIDE_CURSORS"] = True
        return {**config, "CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}
    return {
        "ENGINE": "tabletop.sqlite",
        "NAME": folder / "tabletop.sqlite3",
        "OPTIONS": {
            # SQLite has no row locks: taking the write lock at once is what locks a match.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def redis_url() -> str:
    return _url_text("REDIS_URL") if url("REDIS_URL", "redis", "rediss", "unix") else ""


def mail() -> dict[str, Any]:
    """Django's EMAIL_* settings, or nothing if there is no mail server."""
    sender = text("EMAIL_FROM")
    if sender and not (sender.isprintable() and all(parseaddr(sender)[1].partition("@"))):
        raise ImproperlyConfigured(f"EMAIL_FROM must be an email address, not {sender!r}.")
    if not (server := url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl")):
        return {}
    if not server.hostname or server.fragment or "@" in server.query:
        raise ImproperlyConfigured(
            "EMAIL_URL must name a server: smtp+tls://user:password@host:587"
        )
    if not unquote(server.netloc.rpartition("@")[0]).isascii():  # smtplib can send no other.
        raise ImproperlyConfigured("EMAIL_URL must have a user and password in ASCII.")
    backend = "lobby.mail.EmailBackend"
    config: dict[str, Any] = environ.Env.email_url_config(_url_text("EMAIL_URL"), backend)
    return config

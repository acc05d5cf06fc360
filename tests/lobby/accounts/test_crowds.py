"""Many people at one address."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection
from django.test import Client

from lobby.accounts import queueing
from lobby.accounts.models import Player
from tests import cast
from tests.lobby.accounts.test_accounts import sign_in, sign_up
from tests.lobby.accounts.test_guests import play_a_bot

CLUB = [f"Member{number}" for number in range(40)]
in_threads = pytest.mark.django_db(transaction=True)


def status_of(act, name):
    try:
        return act(Client(), name).status_code
    finally:
        connection.close()


def all_at_once(act):
    with ThreadPoolExecutor(len(CLUB)) as browsers:
        return set(browsers.map(lambda name: status_of(act, name), CLUB))


@pytest.fixture
def hashes_at_once(monkeypatch):
    """How many were under way as each began."""
    counts, under_way, encode = [], [], MD5PasswordHasher.encode

    def slowly(*arguments):
        under_way.append(None)
        counts.append(len(under_way))
        time.sleep(0.01)
        under_way.pop()
        return encode(*arguments)

    monkeypatch.setattr(MD5PasswordHasher, "encode", slowly)
    return counts


@in_threads
def test_forty_sign_up_and_then_in_at_once_and_are_hashed_in_turn(hashes_at_once):
    assert all_at_once(sign_up) == all_at_once(sign_in) == {302}
    assert Player.objects.count() == 40
    assert max(hashes_at_once) == 1


@in_threads
def test_forty_guests_sit_down_at_once(monkeypatch):
    monkeypatch.setattr(queueing, "SECONDS_BETWEEN_VISITORS", 0)
    assert all_at_once(lambda client, _: play_a_bot(client)) == {302}
    assert Player.objects.count() == 40


@in_threads
def test_guesses_sent_at_once_get_no_more_tries(ada, hashes_at_once):
    all_at_once(lambda client, _: sign_in(client, "Ada", "guess"))
    assert len(hashes_at_once) == 5


@in_threads
@pytest.mark.parametrize("limit", [("LONGEST_WAIT_SECONDS", 0), ("LONGEST_QUEUE", 1)])
def test_past_the_queues_limit_a_password_is_refused_and_a_guest_is_not(monkeypatch, limit):
    has_begun, may_end, encode = Event(), Event(), MD5PasswordHasher.encode

    def stuck(*arguments):
        has_begun.set()
        may_end.wait(30)
        return encode(*arguments)

    monkeypatch.setattr(MD5PasswordHasher, "encode", stuck)
    monkeypatch.setattr(queueing, *limit)
    monkeypatch.setattr(queueing, "_queues", {})  # An earlier test's may not be collected yet.
    with ThreadPoolExecutor() as browsers:
        first = browsers.submit(status_of, sign_up, "Ada")
        assert has_begun.wait(30)
        second, guest = sign_up(Client(), "Ben"), play_a_bot(Client())
        may_end.set()

    assert (first.result(), second.status_code, guest.status_code) == (302, 503, 302)
    assert str(queueing.BUSY) in second.text
    assert sign_up(Client(), "Ben").status_code == 302


def test_one_who_keeps_trying_a_locked_name_shuts_nobody_else_out(client, ada, ben):
    for _ in range(40):
        sign_in(client, "Ada", "guess")
    assert sign_in(client, "Ben").status_code == 302


def test_one_address_has_thirty_wrong_passwords_a_minute(client, ada, wait):
    for name in CLUB[:30]:
        assert "do not match" in sign_in(client, name, "guess").text
    assert "Too many failed" in sign_in(client, "Ada").text
    assert sign_in(Client(REMOTE_ADDR="192.0.2.7"), "Ada").status_code == 302
    wait(minutes=1)
    assert sign_in(client, "Ada").status_code == 302


def test_a_names_tries_are_counted_whatever_the_address_and_host(client, ada):
    for number in range(1, 6):
        elsewhere = Client(REMOTE_ADDR=f"192.0.2.{number}", HTTP_HOST=f"localhost:{number}")
        sign_in(elsewhere, "aDa", "guess")
    assert "Too many failed" in sign_in(client, "Ada", cast.PASSWORD).text

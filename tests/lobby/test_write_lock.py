"""The guard that every test here runs under, and the work that grows with a player's matches."""

import socket
import subprocess
import sys
import time
from datetime import timedelta

import pytest
from django.contrib.auth.hashers import make_password
from django.core.mail import send_mail
from django.db import transaction

import games
from lobby.access.models import Penalty
from lobby.accounts import guests, sessions
from lobby.holidays import away
from lobby.matches import players, signals
from lobby.matches.models import Match, Seat
from lobby.moderation import bans, identity, sanctions
from lobby.moderation.audit import Decision
from lobby.profiles import deletion
from lobby.work import queue
from tests import cast
from tests.lobby.write_lock import MOST_MATCHES, MOST_STATEMENTS

SEVERAL = MOST_MATCHES + 1


def connect():
    with socket.create_server(("127.0.0.1", 0)) as server, socket.socket() as client:
        client.connect(server.getsockname())


SLOW_WORK = {
    "hashed a password": lambda: make_password("secret"),
    "used the network": connect,
    "sent mail": lambda: send_mail("Hello", "", None, ["ada@example.com"]),
    "slept": lambda: time.sleep(0),
    "started a program": lambda: subprocess.run([sys.executable, "-S", "-c", ""]),
    "let a bot think": lambda: games.bot("whot", "casual").choose({}, ["market"]),
    "ran more than 100 statements": lambda: [Seat.objects.count() for _ in range(MOST_STATEMENTS)],
}


@pytest.mark.parametrize("what", SLOW_WORK)
def test_the_guard_notices_slow_work_only_inside_the_sites_transactions(ada, write_lock, what):
    with transaction.atomic():
        SLOW_WORK[what]()
    assert write_lock.faults == set()

    def receiver(**_):
        SLOW_WORK[what]()

    signals.match_started.connect(receiver)
    try:
        cast.match(ada, "casual")
    finally:
        signals.match_started.disconnect(receiver)
    fault = write_lock.faults.pop()
    assert fault.startswith("lobby.matches.")
    assert fault.endswith(what)


def test_the_guard_notices_a_loop_over_matches_in_one_transaction(ada, write_lock):
    for _ in range(SEVERAL):
        cast.match(ada, "casual")
    transaction.atomic(players.refresh_matches)(ada)
    assert write_lock.faults.pop().endswith("refresh_matches locked more than 2 matches")


def test_a_holiday_takes_one_match_at_a_time(ada, ben):
    for _ in range(SEVERAL):
        cast.match(ada, ben, pace="turn")
    running = ada.seats.exclude(deadline=None)

    away.begin(ada, 1)
    queue.run_due()
    assert running.count() == 0
    away.end_early(ada)
    queue.run_due()
    assert running.count() == SEVERAL


@pytest.fixture
def busy(ada, ben):
    """Ada, who is on turn in several matches."""
    for _ in range(SEVERAL):
        cast.match(ada, ben, pace="turn")
    return ada


def test_a_ban_and_its_end_take_one_match_at_a_time(busy, staff, wait):
    sanctions.impose(Decision(staff, "Rude"), busy, Penalty.BAN, timedelta(hours=1))
    assert busy.seats.exclude(stand_in="").count() == SEVERAL
    wait(hours=1)
    assert busy.seats.filter(stand_in="").count() == SEVERAL


def test_a_ban_that_a_crash_cut_short_reaches_the_other_matches(busy, staff, wait, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(bans, "settle_seats", lambda player: None)
        sanctions.impose(Decision(staff, "Rude"), busy, Penalty.BAN, None)
    wait(minutes=1)
    assert busy.seats.exclude(stand_in="").count() == SEVERAL


def test_renaming_takes_one_match_at_a_time(busy, staff):
    revisions = set(Match.objects.values_list("pk", "revision"))
    identity.rename(Decision(staff, "Rude"), busy, "Eve")
    assert revisions.isdisjoint(Match.objects.values_list("pk", "revision"))


def test_deleting_an_account_takes_one_match_at_a_time(busy):
    deletion.delete_account(busy)
    assert busy.seats.filter(has_left=True).count() == SEVERAL


def test_a_guest_who_signs_in_hands_over_one_match_at_a_time(ada, client):
    guest, session = guests.new_guest(), client.session
    session[sessions.SESSION_KEY] = guest.pk
    session.save()
    for _ in range(SEVERAL):
        cast.match(guest, "casual")

    client.post("/accounts/login/", {"login": "Ada", "password": cast.PASSWORD})

    assert ada.seats.count() == SEVERAL

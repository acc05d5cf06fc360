import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection

from lobby.accounts.models import Player
from tests import cast


@pytest.fixture
def open_transactions(monkeypatch):
    """How many were open at each hashing, not counting the test's own."""
    counts, encode, own = [], MD5PasswordHasher.encode, len(connection.atomic_blocks)

    def counting(*arguments):
        counts.append(len(connection.atomic_blocks) - own)
        return encode(*arguments)

    monkeypatch.setattr(MD5PasswordHasher, "encode", counting)
    return counts


def test_a_sign_up_hashes_its_password_outside_any_transaction(client, open_transactions):
    client.post("/accounts/signup/", {"username": "Ada", "password1": cast.PASSWORD})

    assert open_transactions == [0]
    assert Player.objects.get().check_password(cast.PASSWORD)


def test_the_operator_adds_a_player_without_hashing_in_a_transaction(staff, open_transactions):
    passwords = dict.fromkeys(("password1", "password2"), cast.PASSWORD)
    fields = {"username": "Eve", "reason": "She asked", **passwords}
    cast.client_of(staff).post("/admin/accounts/player/add/", fields)

    assert open_transactions == [0]
    assert Player.objects.get(username="Eve").check_password(cast.PASSWORD)

import pytest
from django.test import Client

from lobby.api import tokens


class Program:
    """Calls the API with a player's token, and with no cookie."""

    def __init__(self, player):
        self.token = tokens.make(player, "test")
        self.client = Client(
            enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.token}"}
        )

    def get(self, path):
        return self.client.get(f"/api/v1{path}")

    def post(self, path, body=""):
        return self.client.post(f"/api/v1{path}", body, "application/json")

    def open(self, **asked):
        return self.post("/matches", {"game": "whot", "players": 2, **asked})

    def move(self, match_id, move, version, key="key"):
        body = {"move": move, "version": version, "key": key}
        return self.post(f"/matches/{match_id}/moves", body)


@pytest.fixture
def api():
    return Program

from django.test import Client

from lobby.api import tokens
from lobby.matches.opening import Plan, open_table


def program_of(player):
    return Client(headers={"Authorization": f"Bearer {tokens.make(player, 'test')}"})


def test_a_program_finds_follows_and_invites_a_member(ada, ben, cy):
    host, invitee, other = map(program_of, (ada, ben, cy))
    host.post("/api/v1/members/BEN/follow")
    assert host.get("/api/v1/members?show=following&q=e").json() == {
        "items": [{"name": "Ben", "is_bot": False, "is_here": False}],
        "count": 1,
    }
    table = open_table(ada, Plan(game="whot", players=2)).id
    host.post(f"/api/v1/matches/{table}/invite", {"names": ["ben"]}, "application/json")
    assert [it["id"] for it in invitee.get("/api/v1/invitations").json()["items"]] == [table]
    assert other.get("/api/v1/tables").json()["count"] == 0
    invitee.post(f"/api/v1/matches/{table}/invitations/decline")
    assert other.get("/api/v1/tables").json()["count"] == 1

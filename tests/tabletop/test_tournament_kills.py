"""Real servers are killed while they make rounds."""

import json
from contextlib import ExitStack
from itertools import cycle

import httpx
import pytest

from tests.server import PLAIN_HTTP, Server
from tests.services import until

ENTRANTS, ROUNDS = 12, 2
START = f"""
import json
from lobby.api import tokens
from tests.lobby.tournaments import running
players = running.field({ENTRANTS})
cup = running.organised(players[0], players, rounds={ROUNDS})
print(json.dumps([cup, {{it.username: tokens.make(it, "test") for it in players}}]))
"""
# So that the test need not wait for a dead worker's lease to end.
END_LEASES = """
from django.utils import timezone
from lobby.work.models import Job
Job.objects.exclude(claim="").update(due_at=timezone.now())
"""


@pytest.fixture(params=["SQLite", "two processes on PostgreSQL"])
def servers(request, tmp_path):
    count, shared = 1, {}
    if request.param != "SQLite":
        postgresql, redis = map(request.getfixturevalue, ["postgresql", "redis"])
        count, shared = 2, {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
    with ExitStack() as stack:
        yield [stack.enter_context(Server(tmp_path / "site", **shared)) for _ in range(count)]


def test_kills_make_no_round_twice_and_lose_none(servers):
    site, victims = servers[0], cycle(servers)
    cup, tokens = json.loads(site.run(START))

    def call(name, path, body=None):
        method, headers = (
            "GET" if body is None else "POST",
            {"Authorization": f"Bearer {tokens[name]}"},
        )
        url = f"{site.url}/api/v1{path}"
        answer = httpx.request(method, url, json=body, headers=headers, **PLAIN_HTTP)
        return answer.raise_for_status().json()

    def count(table):
        return site.query(f"SELECT count(*) FROM {table}")[0][0]

    def restart():
        victim = next(victims)
        victim.kill()
        victim.start()
        until(lambda: site.query("SELECT 1 FROM work_heartbeat"))
        site.run(END_LEASES)

    call("P00", f"/tournaments/{cup}/start", {})
    until(lambda: count("matches_match"))
    restart()  # Among a round's tables.
    for number in range(ROUNDS):
        rounds = until(lambda: call("P00", f"/tournaments/{cup}")["rounds"][number:])  # noqa: B023
        for table in rounds[0]["tables"]:
            resignation = {"move": "forfeit", "version": 0, "key": "resign"}
            call(max(table["players"]), f"/matches/{table['match']}/moves", resignation)
        restart()  # Between a round's end and what follows.

    until(lambda: call("P00", f"/tournaments/{cup}")["status"] == "finished")
    standings = call("P00", f"/tournaments/{cup}")["standings"]
    tables = ROUNDS * ENTRANTS // 2
    assert (count("tournaments_round"), count("matches_match")) == (ROUNDS, tables)
    assert (standings[0]["name"], sum(it["points"] for it in standings)) == ("P00", tables)
    assert "Traceback" not in site.log

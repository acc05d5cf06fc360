"""The API of a real server, as a program meets it."""

import json
import re
import subprocess
import sys

import httpx
import pytest
from websockets.sync.client import connect

import games
from tests.docs import python_blocks
from tests.server import MANAGE, PLAIN_HTTP, ROOT, Server, environment


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, because the bot would sit down at any table that another test left open."""
    with Server(tmp_path_factory.mktemp("api"), TABLETOP_BOT_PAUSE="0") as running:
        yield running


@pytest.fixture(scope="module")
def token(site):
    return site.manage("token", "Robo", "--create", "--bot").splitlines()[-1]


@pytest.mark.parametrize("game", games.names())
def test_the_bot_in_the_docs_plays_a_whole_match(site, token, game):
    [code] = python_blocks("docs/api.md")
    printed = subprocess.check_output(
        [sys.executable, "-c", code, site.url, token, game],
        cwd=ROOT,
        env={**site.environment, "no_proxy": "127.0.0.1"},
        text=True,
        timeout=300,
    )
    address = f"{site.url}/api/v1/matches/{printed.split()[1].rstrip(':')}"
    with httpx.Client(headers={"Authorization": f"Bearer {token}"}, trust_env=False) as client:
        record = client.get(f"{address}/record", timeout=60).json()
        seats = client.get(address, timeout=60).json()["seats"]
    assert record["ending"] == "played"
    assert games.replay(record).result == record["result"]
    assert [seat["is_bot"] for seat in seats] == [True, True]


def run_bot(site, token):
    [code] = python_blocks("docs/api.md")
    return subprocess.Popen(
        [sys.executable, "-c", code, site.url, token],
        cwd=ROOT,
        env={**site.environment, "no_proxy": "127.0.0.1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_the_bot_in_the_docs_accepts_challenges_and_outlasts_a_restart(site, token):
    own = site.run(
        "from tests import cast; from lobby.api import tokens\n"
        "print(tokens.make(cast.player('Ada', None), ''))"
    )
    headers = {"Authorization": f"Bearer {own.strip()}"}

    def call(path, **body):
        answer = httpx.post(f"{site.url}/api/v1{path}", json=body, headers=headers, **PLAIN_HTTP)
        assert answer.is_success, answer.text
        return answer.json()

    def play(match_id, moves):
        """Ada makes so many, and then waits for the bot's reply."""
        address = f"ws://127.0.0.1:{site.port}/api/v1/matches/{match_id}/stream"
        with connect(address, additional_headers=headers, proxy=None) as stream:
            while (match := json.loads(stream.recv(120)))["result"] is None:
                if match["legal_moves"] and not moves:
                    break
                if match["legal_moves"]:
                    moves, version = moves - 1, match["version"]
                    move = match["legal_moves"][-1]
                    call(f"/matches/{match_id}/moves", move=move, version=version, key=str(version))
        return match

    bot = run_bot(site, token)
    try:
        matches = [call("/challenges", name="Robo", game=game)["id"] for game in ("whot", "nou")]
        assert [play(it, 0)["status"] for it in matches] == ["playing", "playing"]
        site.kill()
        assert "Trying again" in bot.stderr.readline()
        site.start()
        for match in (play(it, 5) for it in matches):
            if match["result"] is None:  # Played so simply, a game can go round in a circle.
                resignation = {"move": "forfeit", "version": match["version"], "key": "resign"}
                call(f"/matches/{match['id']}/moves", **resignation)
        assert {bot.stdout.readline().split()[1].rstrip(":") for _ in matches} == set(matches)
    finally:
        bot.kill()
        assert "Traceback" not in bot.communicate()[1]


def test_the_bot_in_the_docs_says_that_a_token_is_bad(site):
    assert run_bot(site, "tt_0").communicate(timeout=120)[1].startswith("The site does not know")


def test_the_token_command_works_on_a_fresh_data_folder_and_says_why_when_it_cannot(tmp_path):
    def token(*arguments):
        return subprocess.run(
            [*MANAGE, "token", *arguments],
            env=environment(tmp_path / "new"),
            capture_output=True,
            text=True,
        )

    assert re.fullmatch(r"tt_\w{64}\n", token("Ada", "--create").stdout)
    assert token("ADA").returncode == 0
    assert "--create makes one" in token("Ben").stderr
    assert "A name has 2 to 20" in token("B", "--create").stderr

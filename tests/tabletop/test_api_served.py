"""The API of a real server, as a program meets it."""

import re
import subprocess
import sys

import httpx
import pytest

import games
from tests.docs import python_blocks
from tests.server import MANAGE, ROOT, Server, environment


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

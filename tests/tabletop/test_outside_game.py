"""The guide's game, installed as a package of its own beside an unchanged project."""

import html
import os
import re
import subprocess
import sys
import time

import httpx
import pytest

from tests.server import ROOT, Server

EXAMPLE = ROOT / "examples" / "outbid"
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
QUOTES = re.findall(
    r"`([^`\n]+)`\]\(\.\./examples/outbid/\1\):\n\n```\w+\n(.*?)^```", GUIDE, re.M | re.S
)


def python(*arguments, stdin="", **variables):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env={**os.environ, **variables},
        input=stdin,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment in which a process finds the package."""
    folder = tmp_path_factory.mktemp("packages")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    python("-m", "pip", "install", *offline, "--no-cache-dir", "--target", folder, EXAMPLE)
    return {"PYTHONPATH": str(folder)}


def test_the_guide_quotes_the_example_as_it_is():
    assert len(QUOTES) == len(re.findall(r"^```(?!sh|$)", GUIDE, re.M)) > 0
    for file, quote in QUOTES:
        assert f"\n{quote}" in f"\n{(EXAMPLE / file).read_text('utf-8')}", file


def test_it_passes_the_tests_that_the_guide_runs(installed):
    [command] = re.findall(r'^make test ARGS="(.*)"', GUIDE.replace("\\\n", ""), re.M)
    report = python("-m", "pytest", "-rA", "--fail-on-skip", *command.split(), **installed)
    for test in (
        "test_conformance.py::test_a_seat_cannot_tell_when_what_it_may_not_know_is_rearranged[outbid]",
        "test_every_board.py::test_shuffling_what_a_seat_may_not_know_leaves_its_html_the_same[outbid]",
        "test_rules.py::test_a_bid_is_told_to_its_maker_alone",
    ):
        assert re.search(rf"^PASSED \S+{re.escape(test)}", report, re.M), test


def test_it_is_played_to_its_end_through_the_lobbys_pages(installed, tmp_path):
    with (
        Server(tmp_path, **installed) as server,
        httpx.Client(
            base_url=server.url, follow_redirects=True, trust_env=False, timeout=30
        ) as web,
    ):

        def submit(page, action, **fields):
            hidden = re.findall(
                r'name="(csrfmiddlewaretoken|ticket|version)" value="(.*?)"', page.text
            )
            form = {name: html.unescape(value) for name, value in hidden} | fields
            return web.post(page.url.join(action), data=form).raise_for_status()

        lobby = web.get("/").text
        assert 'href="/games/outbid/"' in lobby
        assert "The highest card takes the purse" in web.get("/games/outbid/rules/").text
        page = submit(web.get("/games/outbid/"), "", against="bots", players=3)
        files = set(re.findall(r'"(/static/[^"]+/outbid/[^"]+)"', lobby + page.text))
        assert [web.get(file).status_code for file in files] == [200, 200]

        patience = time.monotonic() + 120
        while 'id="ending"' not in page.text:
            assert time.monotonic() < patience, server.log
            if "Bid a card for" in page.text:
                move = re.search(r'form="moves" name="move" value="(.*?)"', page.text)[1]
                page = submit(page, "move/", move=move)
            else:
                time.sleep(0.05)
                page = web.get(page.url)

        assert len(server.moves(page.url.path.split("/")[2])) == 3 * 5
        assert "<th>Gold</th>" in page.text
        assert "outbid-card" in web.get(page.url.join("replay/?move=0")).raise_for_status().text
        assert "Traceback" not in server.log

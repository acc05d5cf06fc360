"""Games installed as packages of their own, beside an unchanged project.

tests/recorded/outbid is the example of release 0.1.0, which must keep working as it stands.
"""

import html
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
import pytest
from django.core.management import call_command

from tests.server import MANAGE, ROOT, Server

EXAMPLES = ROOT / "examples"
REFERENCE = (ROOT / "docs" / "game-reference.md").read_text("utf-8")
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8") + REFERENCE
QUOTES = re.findall(r"\]\(\.\./examples/([^)\n]+)\):\n\n```\w+\n(.*?)^```", GUIDE, re.M | re.S)


def python(*arguments, cwd=ROOT, status=0, **variables):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd,
        env={**os.environ, **variables},
        input="",
        capture_output=True,
        text=True,
    )
    assert done.returncode == status, done.stdout[-6000:] + done.stderr
    return done.stdout + done.stderr


def install(tmp_path_factory, *packages):
    """The environment in which a process finds the packages."""
    folder = tmp_path_factory.mktemp("packages")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    python("-m", "pip", "install", *offline, "--no-cache-dir", "--target", folder, *packages)
    return {"PYTHONPATH": str(folder)}


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    return install(tmp_path_factory, EXAMPLES / "pig", EXAMPLES / "outbid")


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return install(tmp_path_factory, ROOT / "tests" / "recorded" / "outbid")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return install(tmp_path_factory, ROOT, EXAMPLES / "pig")


@contextmanager
def site(folder, installed, **how):
    with (
        Server(folder, **how, **installed) as server,
        httpx.Client(
            base_url=server.url, follow_redirects=True, trust_env=False, timeout=30
        ) as web,
    ):
        yield server, web
        assert "Traceback" not in server.log


def submit(web, page, action, **fields):
    hidden = re.findall(r'name="(csrfmiddlewaretoken|ticket|version)" value="(.*?)"', page.text)
    form = {name: html.unescape(value) for name, value in hidden} | fields
    return web.post(page.url.join(action), data=form).raise_for_status()


def in_german(web, address):
    page = web.get(address, headers={"Accept-Language": "de"}).raise_for_status().text
    assert '<html lang="de"' in page
    return page


def played_to_its_end(web, game, players, prompt):
    """The last page of a match against bots, in which the board's last button is always pressed."""
    lobby = web.get("/").text
    assert f'href="/games/{game}/"' in lobby
    page = submit(web, web.get(f"/games/{game}/"), "", against="bots", players=players)
    for file in set(re.findall(r'"(/static/[^"]+\.(?:css|svg))"', lobby + page.text)):
        web.get(file).raise_for_status()
    patience = time.monotonic() + 120
    while 'id="ending"' not in page.text:
        assert time.monotonic() < patience
        if prompt in page.text:
            moves = re.findall(r'form="moves" name="move" value="(.*?)"', page.text)
            page = submit(web, page, "move/", move=moves[-1])
        else:
            time.sleep(0.05)
            page = web.get(page.url)
    return page


def test_the_guide_quotes_the_examples_as_they_are():
    assert len(QUOTES) == len(re.findall(r"^```(?!sh|$)", GUIDE, re.M)) > 0
    for file, quote in QUOTES:
        assert f"\n{quote}" in f"\n{(EXAMPLES / file).read_text('utf-8')}", file


def test_outbid_passes_the_tests_that_the_guide_runs_in_a_checkout(examples):
    [command] = re.findall(r'^make test ARGS="(.*)"', REFERENCE.replace("\\\n", ""), re.M)
    report = python("-m", "pytest", "-rA", "--fail-on-skip", *command.split(), **examples)
    for test in (
        "test_conformance.py::test_a_seat_cannot_tell_when_what_it_may_not_know_is_rearranged[outbid]",
        "test_every_board.py::test_shuffling_what_a_seat_may_not_know_leaves_its_html_the_same[outbid]",
        "test_rules.py::test_a_bid_is_told_to_its_maker_alone",
    ):
        assert re.search(rf"^PASSED \S+{re.escape(test)}", report, re.M), test


def test_the_wheel_alone_runs_the_suite_and_leaves_a_real_site_alone(wheel, tmp_path):
    installed = wheel
    (tmp_path / "conftest.py").write_text("raise SystemExit('Not for the suite.')")
    command = [f"{installed['PYTHONPATH']}/bin/tabletop", "conformance", "pig", "-rA"]
    report = python(*command, cwd=tmp_path, TABLETOP_DATA=str(tmp_path / "site"), **installed)
    assert f"rootdir: {installed['PYTHONPATH']}" in report
    passed = re.findall(r"^PASSED \S*(test_\w+\.py)::\w+\[.*?(\w+)\]", report, re.M)
    assert set(passed) == {(f"test_{part}.py", "pig") for part in ("rules", "search", "board")}
    assert not (tmp_path / "site").exists()


def test_the_suite_names_the_games_to_one_who_asks_for_another():
    assert "The games are catan" in python(MANAGE[1], "conformance", "chess", status=1)


def test_rules_and_one_template_are_a_whole_game_on_the_site(examples, tmp_path):
    package = (EXAMPLES / "pig" / "pig").rglob("*.*")
    assert {it.name for it in package if it.suffix != ".pyc"} == {
        "__init__.py",
        "board.jinja",
        "de.po",
    }
    with site(tmp_path, examples) as (_, web):
        rules = web.get("/games/pig/rules/").text
        assert re.search(r"<p>\s*The first to bank 50 points wins.</p>", rules)
        assert "/boards/cover.svg" in rules
        schemas = web.get("/api/v1/openapi.json").json()["components"]["schemas"]
        assert {"PigView", "OutbidView"} <= schemas.keys()
        assert schemas["PigView"]["type"] == "object"
        page = played_to_its_end(web, "pig", 2, "Your turn.")
        assert "/boards/default.css" in page.text
        assert "<th>Score</th>" in page.text
        assert "You banked" in page.text
        replay = web.get(page.url.join("replay/?move=0&view=all")).raise_for_status().text
        assert "0 at stake" in replay
        assert 'id="hands"' in replay
        assert re.search(r"Du hast \d+ gesichert", in_german(web, page.url))
        assert " gewürfelt." in in_german(web, page.url.join("replay/?move=1"))


@pytest.mark.parametrize("packages", ["examples", "released"])
def test_outbid_is_played_to_its_end_and_replayed_on_the_site(packages, request, tmp_path):
    with site(tmp_path, request.getfixturevalue(packages)) as (server, web):
        rules = web.get("/games/outbid/rules/").text
        assert "The highest card takes the purse" in rules
        assert "/games/outbid/cover.svg" in rules
        page = played_to_its_end(web, "outbid", 3, "Bid a card for")
        assert len(server.moves(page.url.path.split("/")[2])) == 3 * 5
        assert "<th>Gold</th>" in page.text
        assert "You bid" in page.text
        # The released example's sale is a plain Event, which nobody is shown.
        assert (" gold, with " in page.text) == (packages == "examples")
        replay = web.get(page.url.join("replay/?move=0&view=all")).raise_for_status().text
        assert replay.count('<li class="outbid-card">') == 3 * 5
        rules, table = in_german(web, "/games/outbid/rules/"), in_german(web, page.url)
        if packages == "examples":
            assert "Die höchste Karte gewinnt den Beutel" in rules
            assert re.search(r"Du hast die \d+ geboten", table)
        else:
            assert "The highest card takes the purse" in rules
            assert re.search(r"You bid \d+", table)


@pytest.mark.parametrize(("packages", "game"), [("examples", "pig"), ("released", "outbid")])
def test_it_is_played_saved_and_verified_at_the_terminal(packages, game, request, tmp_path):
    installed, record = request.getfixturevalue(packages), tmp_path / "record.json"
    assert "Goodbye" in python(MANAGE[1], "play", game, **installed)
    played = python(MANAGE[1], "play", game, "--humans", "0", "--save", record, **installed)
    assert "The game is over." in played
    python(MANAGE[1], "verify", record, **installed)


def test_the_suite_tells_the_released_example_what_its_events_lack(released):
    command = ["conformance", "outbid", "-k", "says_who_may_see_it"]
    assert "Subclass PublicEvent" in python(MANAGE[1], *command, status=1, **released)


@pytest.mark.parametrize("game", ["outbid", "pig"])
def test_an_examples_german_is_complete(game):
    call_command("makemessages", "de", EXAMPLES / game / game, "--check")


def test_the_wheel_carries_its_own_german_and_reads_a_games(wheel, tmp_path):
    command = (sys.executable, f"{wheel['PYTHONPATH']}/bin/tabletop")
    with site(tmp_path, wheel, command=command) as (server, web):
        assert "Wer zuerst 50 Punkte gesichert hat" in in_german(web, "/games/pig/rules/")
        assert "Partieprotokoll öffnen" in in_german(web, "/records/")
        checked = server.manage("makemessages", "de", "--check")
    assert f"{wheel['PYTHONPATH']}/games/locale/de.po: 0 of" in checked


def test_the_suite_fails_on_a_faulty_translation_and_asks_for_none(examples, tmp_path):
    shutil.copytree(examples["PYTHONPATH"], tmp_path, dirs_exist_ok=True)
    catalogue = tmp_path / "pig" / "locale" / "de.po"
    text = catalogue.read_text("utf-8").replace('"Böse Eins"', '""')
    catalogue.write_text(text.replace("Du hast {points}", "Du hast alles"), "utf-8")
    command = [MANAGE[1], "conformance", "pig", "-k", "own_catalogues", "-vv"]
    report = python(*command, status=1, PYTHONPATH=str(tmp_path))
    assert "'You banked {points}.' loses {points}." in report
    assert "has no translation" not in report

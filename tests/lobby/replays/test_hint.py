import html
import re
import threading
from concurrent.futures.process import BrokenProcessPool
from unittest import mock

import pytest

import games
from lobby.accounts.guests import new_guest
from lobby.matches import rulings, states
from lobby.matches.writing import changing
from lobby.replays import advice, allowances, searches
from lobby.work import processes
from tests import cast

A_CHOICE = {"hands": [["7h", "8h", "2s"], ["3c", "4c", "5d"]], "top": "9h"}


def ask(who, match_id):
    return cast.client_of(who).get(f"/matches/{match_id}/hint/")


def has_button(who, match_id):
    return 'id="ask-hint"' in cast.client_of(who).get(f"/matches/{match_id}/").text


@pytest.mark.parametrize("game", games.names())
def test_a_hint_can_be_played(ada, game):
    match_id = cast.match(ada, "casual", game=game)
    move = html.unescape(re.search(r'name="move" value="(.*?)"', ask(ada, match_id).text)[1])
    assert has_button(ada, match_id)
    assert cast.move(match_id, ada, move).version == 1


def test_a_hint_comes_from_the_expert_with_a_reason_and_is_searched_once(ada, monkeypatch):
    match_id = cast.match(ada, "casual", game="nou", position=A_CHOICE)
    monkeypatch.setattr(searches, "EFFORT", 0.2)
    text = ask(ada, match_id).text
    assert "The expert's choice:" in text
    assert re.search(r"Chance of winning: \d+%(, against \d+% with the next best|. About as)", text)
    monkeypatch.setattr(processes.BACKGROUND, "run", None)
    assert "The expert's choice:" in ask(ada, match_id).text


@pytest.mark.parametrize("trouble", ["busy", "broken", "cannot imagine"])
def test_without_the_expert_a_hint_is_the_strong_bots(ada, monkeypatch, trouble):
    match_id = cast.match(ada, "casual", game="nou", position=A_CHOICE)
    table = states.load(match_id).table
    if trouble == "busy":
        monkeypatch.setattr(advice, "_room", threading.Semaphore(0))
    elif trouble == "broken":
        monkeypatch.setattr(processes.BACKGROUND, "run", mock.Mock(side_effect=BrokenProcessPool))
    else:
        monkeypatch.setattr(type(table.game), "can_imagine", False)
    move = games.bot("nou", "strong", 0).choose(table.view(0), table.legal_moves(0))
    text = ask(ada, match_id).text
    assert ("The strong bot's choice:" in text, f'value="{move}"' in text) == (True, True)


@pytest.mark.parametrize("other", ["member", "guest", "bot account"])
@pytest.mark.parametrize("bots", [[], ["casual"]])
def test_there_is_no_hint_with_anybody_else_at_the_table(ada, other, bots):
    who = new_guest() if other == "guest" else cast.player("Dee", is_bot=other == "bot account")
    match_id = cast.match(ada, who, *bots)
    assert (ask(ada, match_id).status_code, has_button(ada, match_id)) == (403, False)


def test_a_spectator_gets_no_hint(client, ada, ben):
    match_id = cast.match(ada, "casual")
    assert ask(ben, match_id).status_code == 403
    assert client.get(f"/matches/{match_id}/hint/").status_code == 403


def test_there_is_nothing_to_advise_off_turn_or_in_a_pause(ada):
    assert "no move to make" in ask(ada, cast.match("casual", ada)).text
    match_id = cast.match(ada, "casual")
    with changing(match_id) as change:
        rulings.pause(change)
    assert "no move to make" in ask(ada, match_id).text


@pytest.mark.usefixtures("wait")
def test_hints_have_a_rate_limit(ada, monkeypatch):
    monkeypatch.setattr(allowances, "HINTS_A_MINUTE", 2)
    match_id = cast.match(ada, "casual")
    assert [ask(ada, match_id).status_code for _ in range(3)] == [200, 200, 429]

import subprocess
import sys
from pathlib import Path

import pytest

import games
from games.core.game import Several
from games.core.places import places
from games.nou.moves import BY_TEXT
from tests.games.shedding import made, refusal, set_table


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"name": "chess"}, "no game 'chess'"),
        ({"name": "core"}, "no game 'core'"),
        ({"name": None}, "no game None"),
        ({"players": 9}, "2 to 8 players, not 9"),
        ({"players": "2"}, "not '2'"),
        ({"seed": 1.5}, "seed"),
        ({"options": {"stak": True}}, "stak"),
        ({"position": [1]}, "position"),
        ({"position": {"hands": object()}}, "position"),
        ({"setups": [None]}, "setups"),
        ({"setups": [{"deck": []}, None]}, "no setup"),
        ({"rules_version": 99}, "rules_version 99"),
    ],
)
def test_a_bad_start_is_refused_by_name(change, named):
    with pytest.raises(games.SetupError, match=named):
        games.start(**{"name": "whot", "players": 2} | change)


def test_the_seed_decides_the_deal_and_is_secret_by_default():
    assert games.start(" Whot ", 2, 7).dump() == games.start("whot", 2, 7).dump()
    assert games.start("whot", 2, 7).view(0) != games.start("whot", 2, 8).view(0)
    assert games.start("whot", 2).record()["seed"] != games.start("whot", 2).record()["seed"]


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (1, "market", "not your turn"),
        (2, "market", "You have left"),
        (2, "forfeit", "You have left"),
        *[(seat, "market", "no seat") for seat in (3, -1, None, False, "0")],
        (0, b"market", "must be text"),
        (0, "market".ljust(201), "at most 200 characters"),
    ],
)
def test_the_gate_says_why_it_refuses(seat, text, why):
    table = games.start("whot", 3, 1)
    table.forfeit(2)
    assert why in refusal(table, seat, text)


def test_a_view_is_only_for_a_seat_at_the_table():
    with pytest.raises(ValueError, match="no seat -1"):
        games.start("whot", 2, 1).view(-1)


def test_a_later_leaver_places_above_an_earlier_one_and_then_nobody_moves():
    table = games.start("whot", 3, 1)
    assert made(table, 1, " Forfeit\r\n") == ["forfeit"]
    table.forfeit(0)
    assert table.result == [2, 3, 1]
    assert refusal(table, 2, "market") == refusal(table, 2, "forfeit") == "The game is over."


def test_ties_share_a_place_and_skip_the_next():
    assert places([(5,), (0,), (9,), (5,)]) == [2, 1, 4, 2]


def test_a_game_ends_as_it_stands_at_move_50_000():
    dump = set_table("nou", ["2h, 3s", "3h, 4s, 5s"], top="7h").dump()
    table = games.restore(dump | {"version": 49_998})
    table.play(0, "2h")
    assert table.result is None
    table.play(1, "3h")
    assert (table.result, table.waiting_for()) == ([1, 2], [])


@pytest.mark.parametrize(
    ("line", "why"),
    [(["take", "take", "take"], "must play"), (["take", "play 2h", "take"], "over after 2")],
)
def test_a_line_of_several_moves_is_made_whole_or_not_at_all(monkeypatch, line, why):
    table = set_table("nou", ["2h, 3s", "4s"], top="7h", pile="2d, 3d, 4d, 5d")
    monkeypatch.setattr(table.game, "parse", lambda *_: Several([BY_TEXT[text] for text in line]))
    assert why in refusal(table, 0, "a line")
    assert table.record()["moves"] == []
    whole = line[:2]
    del line[2]
    assert made(table, 0, "a line") == whole


def test_an_unknown_bot_level_is_refused_with_the_known_ones():
    with pytest.raises(games.SetupError, match="random, casual, strong"):
        games.bot("whot", "master")


def test_the_random_bot_chooses_uniformly():
    bot = games.bot("whot", "random", seed=1)
    choices = [bot.choose({}, "abc") for _ in range(3000)]
    assert all(900 < choices.count(move) < 1100 for move in "abc")


def test_the_engine_imports_nothing_of_the_site():
    script = "import sys, games; [*map(games.get, games.names())]; print(*sys.modules)"
    root = Path(games.__file__).parent.parent
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert "games.whot" in modules
    assert not {"django", "channels", "lobby", "tabletop"} & set(modules)

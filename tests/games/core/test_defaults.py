"""What a game gets for the parts that it leaves out."""

import pytest

import games
from games.core.game import Game


@pytest.fixture
def table():
    position = {"hands": [["Jh", "3s"], ["Qh"]], "top": "7h", "draw": []}
    return games.start("nou", 2, position=position)


def test_by_default_a_legal_move_is_read_in_any_case_and_spacing(table):
    assert Game.parse(table.game, table.state, 0, " PLAY  jh ") == "play Jh"
    with pytest.raises(games.IllegalMove, match="not one of your moves"):
        Game.parse(table.game, table.state, 0, "play 3s")


def test_by_default_a_move_is_refused_unless_it_is_listed(table):
    assert Game.refusal(table.game, table.state, 0, "play Jh") is None
    assert Game.refusal(table.game, table.state, 0, "play 3s")


class Own(games.Bot):
    pass


@pytest.mark.parametrize(
    ("bots", "levels"),
    [
        ({}, [games.Bot, games.Bot, games.Bot]),
        ({"casual": Own}, [games.Bot, Own, Own]),
        ({"strong": Own}, [games.Bot, games.Bot, Own]),
    ],
)
def test_a_level_that_is_left_out_plays_as_the_one_below(bots, levels, monkeypatch):
    monkeypatch.setattr(games.get("nou"), "bots", bots)
    assert [type(games.bot("nou", level)) for level in games.LEVELS[:3]] == levels

import pytest

import games
from tests.games.shedding import bot_move, set_table


def table(*hands, draw="2d, 3d, 4d, 5d"):
    return set_table("nou", hands, top="7h", draw=draw)


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_bot_names_the_suit_that_it_holds(level):
    assert bot_move(table("C, 2c, 3c, 4c", "2s, 3s"), level) == "play C c"


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_bot_answers_an_attack(level):
    duel = table("Jh, 2s", "Jc, 3s")
    duel.play(0, "Jh")
    assert bot_move(duel, level) == "play Jc"


def test_strong_finds_the_run_of_kings_that_wins():
    assert bot_move(table("Kh, Ks, 7s", "2c, 3c")) == "play Kh"


def test_strong_keeps_a_wild_card_to_finish_with():
    assert bot_move(table("C, 2h", "2s, 3s, 4s")) == "play 2h"


@pytest.mark.parametrize(("lacked", "other"), [("c", "s"), ("s", "c")])
def test_strong_names_the_suit_that_its_rival_could_not_follow(lacked, other):
    duel = table(f"C, C, 2{lacked}, 2{other}", "9h, 10h, 8h", draw=f"5{lacked}, 5d")
    duel.play(0, f"C{lacked}")
    duel.play(1, "take")
    duel.play(1, f"5{lacked}")
    wild_cards = [f"play C {other}", f"play C {lacked}"]
    strong = games.bot("nou", "strong")
    assert strong.choose(duel.view(0), wild_cards) == f"play C {lacked}"

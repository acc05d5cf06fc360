import pytest

from tests.games.shedding import bot_move, set_table

RIVAL = "square 10, square 11, square 13"


def table(*hands, **options):
    return set_table("whot", hands, options, top="circle 7", draw="cross 3, cross 7")


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_bot_asks_for_the_shape_that_it_holds(level):
    assert bot_move(table("whot, star 3, star 4", RIVAL), level) == "play whot star"


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_bot_announces_its_last_card(level):
    assert bot_move(table("circle 3, star 4", RIVAL, last_card=True), level) == "play circle 3 last"


def test_strong_finds_the_run_that_wins():
    duel = table("circle 3, circle 8, circle 1, circle 14", RIVAL)
    while duel.waiting_for() == [0]:
        duel.play(0, bot_move(duel))
    assert duel.result == [1, 2]


def test_strong_keeps_a_whot_for_last_only_where_it_can_finish_on_one():
    hands = "whot, circle 3", RIVAL
    assert bot_move(table(*hands)) == "play circle 3"
    assert bot_move(table(*hands, finish_on_special=False)) == "play whot circle"


def test_strong_sheds_its_highest_card_as_a_tender_nears():
    assert bot_move(table("circle 3, circle 13, circle 4", RIVAL, tender=True)) == "play circle 13"

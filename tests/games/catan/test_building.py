import pytest

from tests.games.catan.tables import (
    CITY,
    ROAD,
    SETTLEMENT,
    after_roll,
    before_roll,
    hand,
    listed,
    play,
    refusal,
    run,
    seen,
)

RICH = dict.fromkeys(("brick", "lumber", "wool", "grain", "ore"), 5)
FIVE_CORNERS = ["4,4", "6,4", "8,4", "10,4", "11,9"]


@pytest.mark.parametrize(
    ("move", "cost"),
    [("build road 6,4 6,6", ROAD), ("build settlement 8,6", SETTLEMENT), ("build city 6,6", CITY)],
)
def test_a_piece_costs_exactly_its_price_which_goes_to_the_bank(move, cost):
    table = after_roll(hands=[cost], settlements=[["6,6"]], roads=[run("6,6 7,7 8,6")], dice=[12])
    play(table, 0, move)
    assert hand(table, 0) == {}
    assert set(seen(table, "bank").values()) == {19}


@pytest.mark.parametrize(
    ("held", "why"),
    [
        ({"grain": 2, "ore": 2}, "A city needs 3 ore; you have 2."),
        ({"ore": 3}, "A city needs 2 grain; you have none."),
        ({"ore": 1}, "A city needs 2 grain and 3 ore; you have no grain and 1 ore."),
    ],
)
def test_a_refusal_names_what_is_missing(held, why):
    table = after_roll(hands=[held], settlements=[["6,6"]], dice=[12])
    assert refusal(table, 0, "build city 6,6") == why


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("build road 6,6 7,7", "already a road"),
        ("build road 4,16 5,15", "must touch"),
        ("build road 8,6 9,7", "through an opponent's"),
        ("build settlement 7,7", "next to another"),
        ("build settlement 8,6", "already built on"),
        ("build settlement 5,15", "must touch one of your roads"),
        ("build city 8,6", "one of your settlements"),
        ("build city 5,15", "one of your settlements"),
        ("roll", "already rolled"),
        ("robber 6,8", "after a 7"),
        ("discard ore", "nothing to discard"),
        ("withdraw", "no open offer"),
    ],
)
def test_a_move_out_of_place_says_why(move, why):
    table = after_roll(hands=[RICH], settlements=[["6,6"], ["8,6"]], roads=[run("6,6 7,7 8,6")])
    assert why in refusal(table, 0, move)
    assert move not in table.legal_moves(0)


def test_nothing_is_built_before_the_roll():
    table = before_roll(hands=[RICH], settlements=[["6,6"]])
    assert refusal(table, 0, "build city 6,6") == refusal(table, 0, "end") == "Roll the dice first."


def test_a_road_may_pass_an_empty_corner_that_an_opponents_road_touches():
    table = after_roll(hands=[ROAD], roads=[run("6,6 7,7"), run("7,7 8,6")])
    assert "build road 7,7 7,9" in table.legal_moves(0)


def test_a_city_gives_back_a_settlement_to_build_again():
    table = after_roll(hands=[RICH], settlements=[FIVE_CORNERS], roads=[run("5,13 5,15")])
    assert "All 5 of your settlements" in refusal(table, 0, "build settlement 5,15")
    play(table, 0, "build city 4,4", "build settlement 5,15")
    assert seen(table, "pieces_left")[0] == {"road": 14, "settlement": 0, "city": 3}
    assert seen(table, "points") == [7, 0]


def test_there_is_no_fifth_city():
    table = after_roll(hands=[RICH], cities=[FIVE_CORNERS[:4]], settlements=[FIVE_CORNERS[4:]])
    assert "all 4 of your cities" in refusal(table, 0, "build city 11,9")
    assert listed(table, 0, "build city") == []


def test_there_is_no_sixteenth_road():
    coast = run("2,12 2,10 3,9 3,7 4,6 4,4 5,3 6,4 7,3 8,4 9,3 10,4 10,6 11,7 11,9 12,10")
    table = after_roll(hands=[RICH], roads=[coast])
    assert "all 15 of your roads" in refusal(table, 0, "build road 12,10 12,12")
    assert listed(table, 0, "build road") == []

from collections import Counter
from itertools import combinations

import pytest

import games
from tests.games.catan.tables import before_roll, hand, play, refusal, seen, told


def point(field):
    return tuple(map(int, field["at"].split(",")))


@pytest.mark.parametrize("seed", range(30))
def test_a_shuffled_island_has_the_same_parts_and_keeps_sixes_and_eights_apart(seed):
    shuffled = games.start("catan", 4, seed=seed).view(None)
    fixed = games.start("catan", 4, options={"board": "fixed"}).view(None)
    assert shuffled["fields"] != fixed["fields"]
    for part, key in [("fields", "resource"), ("fields", "number"), ("harbours", "resource")]:
        assert Counter(x[key] for x in shuffled[part]) == Counter(x[key] for x in fixed[part])
    (desert,) = (field for field in shuffled["fields"] if field["resource"] == "desert")
    assert (desert["number"], desert["at"]) == (None, shuffled["robber"])
    red = [point(field) for field in shuffled["fields"] if field["number"] in (6, 8)]
    for (ax, ay), (bx, by) in combinations(red, 2):
        assert (abs(ax - bx), abs(ay - by)) not in ((2, 0), (1, 3))


def test_the_simple_game_has_no_robber_harbours_or_cards_and_goes_to_seven():
    view = games.start("catan", 2, options={"rules": "simple"}).view(0)
    assert (view["robber"], view["harbours"], view["deck_size"]) == (None, [], 0)
    assert view["points_to_win"] == 7


@pytest.mark.parametrize(("rules", "most"), [("classic", 15), ("simple", 13)])
def test_the_points_to_win_stay_within_reach(rules, most):
    table = games.start("catan", 2, options={"rules": rules, "points": most})
    assert seen(table, "points_to_win") == most
    for points in (2, most + 1):
        with pytest.raises(games.SetupError, match="points"):
            games.start("catan", 2, options={"rules": rules, "points": points})


def test_set_up_goes_round_and_back_and_then_the_first_seat_rolls():
    table = games.start("catan", 4, seed=1)
    assert len(table.legal_moves(0)) == 54
    order = []
    for _ in range(16):
        (seat,) = table.waiting_for()
        order.append(seat)
        table.play(seat, table.legal_moves(seat)[0])
    assert order[::2] == order[1::2] == [0, 1, 2, 3, 3, 2, 1, 0]
    assert table.legal_moves(0) == ["roll"]


def test_the_second_road_must_touch_the_second_settlement_which_pays_nothing_for_desert():
    table = games.start("catan", 2, options={"board": "fixed"})
    assert refusal(table, 0, "roll") == "Place a settlement first."
    play(table, 0, "build settlement 4,4", "build road 4,4 4,6")
    play(table, 1, "build settlement 10,12", "build road 10,12 11,13")
    assert hand(table, 1) == {}
    events = play(table, 1, "build settlement 7,9")
    assert told(events) == ["Ben placed a settlement.", "Ben received 1 brick and 1 wool."]
    assert "just placed" in refusal(table, 1, "build road 10,10 10,12")


def test_a_position_takes_its_hands_from_the_bank_and_its_cards_from_the_deck():
    table = before_roll(hands=[{"ore": 3}, {"ore": 2}], cards=[["point"]], knights=[0, 2])
    assert (seen(table, "bank")["ore"], seen(table, "deck_size")) == (14, 22)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"settlements": [["6,8"], []]}, "no corner at 6,8"),
        ({"settlements": [["6,6"], []], "cities": [[], ["6,6"]]}, "6,6 to two seats"),
        ({"cities": [["4,4", "6,4", "8,4", "10,4", "6,10"], []]}, "cities"),
        ({"roads": [["6,6 7,7"], ["7,7 6,6"]]}, "two seats"),
        ({"roads": [["6,6 8,6"], []]}, "neighbouring"),
        ({"hands": [{"ore": 10}, {"ore": 10}]}, "more than 19 ore"),
        ({"hands": [{"ore": -1}, {}]}, "hands"),
        ({"hands": [{"gold": 1}, {}]}, "gold"),
        ({"hands": [{}, {}, {}]}, "hands for more than 2 seats"),
        ({"cards": [["joker"], []]}, "joker"),
        ({"longest_road": 2}, "longest_road"),
        ({"robber": "6,6"}, "no field at 6,6"),
        ({"dice": [13]}, "dice"),
        ({"towns": []}, "towns"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(games.SetupError, match=cause):
        games.start("catan", 2, position=position)


def test_a_simple_position_passes_over_what_that_game_lacks():
    classic = {"cards": [["point"]], "knights": [3], "largest_army": 0, "deck": ["knight"]}
    table = before_roll(
        options={"rules": "simple"}, settlements=[["6,6"]], robber="6,8", dice=[6], **classic
    )
    table.play(0, "roll")
    view = table.view(0)
    assert (view["robber"], view["hand"]["brick"], view["own_points"]) == (None, 1, 1)
    assert (view["cards"], view["knights"], view["deck_size"]) == ([], [0, 0], 0)


def test_buildings_of_a_position_may_stand_side_by_side():
    table = before_roll(settlements=[["6,6", "5,7"], ["7,7"]], dice=[6])
    table.play(0, "roll")
    assert seen(table, "hand_sizes") == [2, 1]


def test_a_place_that_a_seat_names_twice_holds_one_piece():
    table = before_roll(
        settlements=[["6,6", "8,12", "8,12"]],
        cities=[["6,6", "6,6"]],
        roads=[["6,6 7,7", "7,7 6,6"]],
    )
    pieces = [seen(table, key)[0] for key in ("settlements", "cities", "roads")]
    assert pieces == [["8,12"], ["6,6"], ["6,6 7,7"]]


def test_the_lists_of_a_position_may_stop_early_or_be_null():
    position = {"hands": [{"ore": 2}], "knights": [0, 1], "cities": None, "dice": None}
    table = games.start("catan", 3, position=position)
    assert (seen(table, "hand_sizes"), seen(table, "knights")) == ([2, 0, 0], [0, 1, 0])


def test_a_position_may_hold_more_of_a_card_than_the_deck_has():
    table = before_roll(cards=[["plenty"] * 3])
    assert (seen(table, "card_counts"), seen(table, "deck_size")) == ([3, 0], 23)


def test_awards_that_a_position_gives_stay_until_somebody_earns_them():
    table = before_roll(3, cards=[["roads"]], settlements=[["6,6"]], longest_road=1, largest_army=1)
    play(table, 0, "play roads", "build road 6,6 7,7")
    table.forfeit(2)
    assert seen(table, "points") == [1, 4, 0]

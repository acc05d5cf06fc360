import pytest

from tests.games.catan.tables import (
    CARD,
    after_roll,
    before_roll,
    hand,
    listed,
    play,
    refusal,
    run,
    seen,
    told,
)

COAST = run("2,12 2,10 3,9 3,7 4,6 4,4 5,3 6,4 7,3 8,4 9,3 10,4 10,6 11,7 11,9 12,10")


def test_only_the_buyer_learns_which_card_was_bought():
    table = after_roll(hands=[CARD], deck=["point"])
    events = play(table, 0, "buy card")
    assert told(events, 0) == ["You bought a development card: victory point."]
    assert events[0].seen_by(1).card is events[0].seen_by(None).card is None
    assert (seen(table, "points"), seen(table, "card_counts")) == ([0, 0], [1, 0])
    assert table.view(0)["own_points"] == 1
    assert "not played" in refusal(table, 0, "play point")


def test_an_empty_deck_sells_nothing():
    table = after_roll(hands=[CARD], deck=[])
    assert refusal(table, 0, "buy card") == "There are no development cards left."
    assert listed(table, 0, "buy") == []


def test_a_new_card_waits_a_turn():
    table = after_roll(hands=[CARD], deck=["knight"])
    assert refusal(table, 0, "play knight") == "You have no knight card."
    play(table, 0, "buy card")
    assert "in which it was bought" in refusal(table, 0, "play knight")
    play(table, 0, "end")
    play(table, 1, "roll", "end")
    assert table.legal_moves(0) == ["roll", "play knight"]


def test_an_older_card_can_be_played_beside_a_new_one_of_its_kind():
    table = after_roll(hands=[CARD], cards=[["knight"]], deck=["knight"])
    play(table, 0, "buy card", "play knight")
    assert table.view(0)["cards"] == table.view(0)["new_cards"] == ["knight"]


def test_a_knight_before_the_roll_makes_nobody_discard_and_is_the_turns_one_card():
    table = before_roll(hands=[{}, {"ore": 9}], cards=[["knight", "monopoly"]])
    play(table, 0, "play knight")
    assert refusal(table, 0, "roll") == "Move the robber first."
    play(table, 0, "robber 6,8", "roll")
    assert seen(table, "hand_sizes") == [0, 9]
    assert "already played" in refusal(table, 0, "play monopoly ore")


def test_no_card_is_played_while_a_seven_is_being_settled():
    table = after_roll(cards=[["knight"]], dice=[7])
    assert refusal(table, 0, "play knight") == "Move the robber first."
    assert table.view(0)["playable_cards"] == []


@pytest.mark.parametrize(
    ("knights", "before", "after"),
    [([1, 0], None, None), ([2, 2], None, 0), ([2, 3], 1, 1), ([3, 3], 1, 0)],
)
def test_the_largest_army_takes_three_knights_and_more_than_its_holder(knights, before, after):
    table = before_roll(cards=[["knight"]], knights=knights, largest_army=before)
    play(table, 0, "play knight")
    assert seen(table, "largest_army") == after


def test_road_building_places_two_free_roads_and_then_the_turn_goes_on():
    table = before_roll(cards=[["roads"]], settlements=[["6,6"]])
    play(table, 0, "play roads", "build road 6,6 7,7")
    assert refusal(table, 0, "roll") == "Place your free roads first."
    play(table, 0, "build road 7,7 8,6")
    assert table.legal_moves(0) == ["roll"]
    assert set(seen(table, "bank").values()) == {19}


def test_road_building_with_one_piece_left_places_one():
    table = after_roll(cards=[["roads"]], roads=[COAST[:14]])
    play(table, 0, "play roads")
    assert seen(table, "free_roads") == 1
    play(table, 0, f"build road {COAST[14]}")
    assert table.legal_moves(0) == ["end"]


def test_road_building_stops_when_its_first_road_takes_the_last_place():
    table = after_roll(
        cards=[["roads"]], settlements=[["4,4"]], roads=[[], run("4,6 4,4") + run("5,3 6,4")]
    )
    play(table, 0, "play roads", "build road 4,4 5,3")
    assert table.legal_moves(0) == ["end"]


@pytest.mark.parametrize("roads", [[COAST], [[], run("4,6 4,4 5,3")]], ids=["piece", "place"])
def test_road_building_with_no_piece_or_no_place_does_not_hold_up_the_turn(roads):
    table = after_roll(cards=[["roads"]], settlements=[["4,4"]], roads=roads)
    play(table, 0, "play roads")
    assert table.legal_moves(0) == ["end"]


@pytest.mark.parametrize(("stock", "taken"), [(2, {"ore": 2}), (1, {"ore": 1}), (0, {})])
def test_year_of_plenty_takes_what_the_bank_has(stock, taken):
    table = before_roll(hands=[{}, {"ore": 19 - stock}], cards=[["plenty"]])
    play(table, 0, "play plenty ore ore")
    assert (hand(table, 0), seen(table, "bank")["ore"]) == (taken, 0)


def test_monopoly_takes_one_resource_from_every_opponent():
    hands = [{"ore": 1}, {"ore": 2, "wool": 1}, {}, {"ore": 3}]
    table = before_roll(4, hands=hands, cards=[["monopoly"]])
    events = play(table, 0, "play monopoly ore")
    assert told(events, 3)[1] == "Ada took 2 ore from Ben and 3 ore from you."
    assert seen(table, "hand_sizes") == [6, 1, 0, 0]


@pytest.mark.parametrize(
    "move", ["buy card", "play knight", "robber 6,8", "offer 1 ore for 1 brick"]
)
def test_the_simple_game_refuses_what_only_the_classic_one_has(move):
    table = after_roll(options={"rules": "simple"}, hands=[CARD])
    assert refusal(table, 0, move).startswith("The simple game has no ")
    assert table.legal_moves(0) == ["end"]

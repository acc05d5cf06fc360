import games
from tests.games.catan.tables import (
    CITY,
    ROAD,
    SETTLEMENT,
    after_roll,
    before_roll,
    hand,
    play,
    refusal,
    run,
    seen,
    told,
)

NORTH = run("3,7 4,6 5,7 6,6 7,7 8,6 9,7")
SOUTH = run("4,18 5,19 6,18 7,19 8,18 9,19")
THREE = {"points": 3}


def test_points_gained_on_anothers_turn_win_only_at_the_start_of_ones_own():
    table = after_roll(
        3,
        THREE,
        hands=[SETTLEMENT],
        settlements=[[], [], ["10,12"]],
        roads=[run("6,4 6,6"), NORTH, SOUTH],
        longest_road=1,
    )
    play(table, 0, "build settlement 6,6", "end")
    assert (seen(table, "points"), table.result) == ([1, 0, 3], None)
    assert told(play(table, 1, "roll", "end"))[-1] == "Cy won with 3 points."
    assert table.result == [2, 3, 1]


def test_the_winner_is_first_even_beside_more_points_and_hidden_cards_place_the_rest():
    table = after_roll(
        4,
        THREE,
        hands=[CITY],
        settlements=[["6,6", "8,6"], [], ["4,12"]],
        cities=[[], ["10,12", "6,16"]],
        cards=[[], [], [], ["point", "point"]],
    )
    play(table, 0, "build city 6,6")
    assert (table.result, seen(table, "points")) == ([1, 2, 4, 3], [3, 4, 1, 2])


def test_a_knight_that_wins_needs_no_robber_move_or_roll():
    table = before_roll(2, THREE, cards=[["knight", "point"]], knights=[2])
    assert told(play(table, 0, "play knight"))[-1] == "Ada won with 3 points, 1 of them from cards."
    assert table.result == [1, 2]


def pass_turns(table, turns):
    for _ in range(turns):
        play(table, table.waiting_for()[0], "roll", "end")


def test_fifty_rounds_with_nothing_built_end_the_game_on_points():
    table = before_roll(settlements=[[], ["10,12"]], dice=[2] * 100)
    pass_turns(table, 99)
    assert table.result is None
    pass_turns(table, 1)
    assert table.result == [2, 1]


def test_building_starts_the_fifty_rounds_afresh_and_a_leaver_does_not_lengthen_them():
    table = before_roll(3, hands=[ROAD], roads=[NORTH[:1]], dice=[2] * 200)
    table.forfeit(1)
    pass_turns(table, 60)
    play(table, 0, "roll", "build road 4,6 5,7", "end")
    pass_turns(table, 99)
    assert table.result is None
    pass_turns(table, 1)
    assert table.result == [1, 3, 1]


def test_a_leavers_pieces_stay_as_obstacles_and_their_holdings_go():
    table = before_roll(
        3,
        hands=[SETTLEMENT, {"ore": 4}],
        cards=[[], ["point", "knight"]],
        settlements=[[], ["6,6"]],
        roads=[run("6,6 7,7")],
        dice=[6],
    )
    table.forfeit(1)
    play(table, 0, "roll")
    assert (hand(table, 1), seen(table, "bank")["ore"]) == ({}, 19)
    assert (seen(table, "card_counts"), seen(table, "deck_size")) == ([0, 0, 0], 23)
    assert "next to another" in refusal(table, 0, "build settlement 7,7")
    assert "through an opponent's" in refusal(table, 0, "build road 6,4 6,6")
    play(table, 0, "end")
    assert table.waiting_for() == [2]


def test_a_leavers_awards_pass_on_as_after_a_cut():
    table = before_roll(
        3, roads=[[], NORTH, SOUTH], knights=[3, 4, 3], longest_road=1, largest_army=1
    )
    table.forfeit(1)
    assert (seen(table, "longest_road"), seen(table, "largest_army")) == (2, None)


def test_an_award_from_a_leaver_wins_at_once_for_the_player_on_turn_even_among_discards():
    table = after_roll(
        3,
        THREE,
        hands=[{}, {}, {"ore": 8}],
        settlements=[["10,12"]],
        knights=[3, 4],
        largest_army=1,
        dice=[7],
    )
    play(table, 2, "discard ore")
    table.forfeit(1)
    assert (table.result, seen(table, "bank")["ore"]) == ([1, 3, 2], 12)


def test_a_leavers_placements_lapse():
    table = games.start("catan", 3, seed=1)
    play(table, 0, "build settlement 6,6")
    table.forfeit(0)
    order = []
    while seen(table, "phase") != "roll":
        order += table.waiting_for()
        table.play(order[-1], table.legal_moves(order[-1])[0])
    assert (order[::2], table.waiting_for()) == ([1, 2, 2, 1], [1])


def test_when_the_roller_leaves_the_others_finish_discarding_and_the_robber_stays():
    table = after_roll(3, hands=[{"ore": 8}, {}, {"wool": 8}], dice=[7])
    play(table, 0, "discard ore")
    table.forfeit(0)
    assert table.waiting_for() == [2]
    play(table, 2, "discard 4 wool")
    assert (table.legal_moves(1), seen(table, "robber")) == (["roll"], "7,11")
    assert seen(table, "bank")["ore"] == 19


def test_when_the_last_to_owe_a_discard_leaves_the_roller_moves_the_robber():
    table = after_roll(3, hands=[{}, {}, {"wool": 8}], dice=[7])
    table.forfeit(2)
    assert (table.waiting_for(), seen(table, "phase")) == ([0], "robber")


def test_a_card_that_the_leaver_had_not_finished_lapses():
    for card in ("knight", "roads"):
        table = before_roll(3, cards=[[card], ["plenty"]], settlements=[["6,6"]])
        play(table, 0, f"play {card}")
        table.forfeit(0)
        assert {"roll", "play plenty ore ore"} <= set(table.legal_moves(1))
        assert seen(table, "free_roads") == 0


def test_a_leavers_answer_lapses_and_so_does_a_leavers_offer():
    table = after_roll(4, hands=[{"wool": 1}, {"ore": 1}])
    play(table, 0, "offer 1 wool for 1 ore")
    play(table, 1, "accept 1")
    table.forfeit(1)
    assert (table.waiting_for(), table.legal_moves(0)) == ([0, 2, 3], ["withdraw"])
    table.forfeit(0)
    assert (table.waiting_for(), seen(table, "offer")) == ([2], None)


def test_a_leaver_who_was_tied_for_an_award_leaves_it_to_the_other():
    table = before_roll(3, knights=[0, 3, 3])
    table.forfeit(1)
    assert seen(table, "largest_army") == 2

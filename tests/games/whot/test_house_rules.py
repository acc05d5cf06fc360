"""Knock-outs, doubles, the number of Whots, and calls on other numbers."""

import pytest

import games
from games.core.events import Reveals
from games.core.places import with_absent_last
from tests.games.shedding import bot_move, made, refusal, set_table, told


def table(*hands, draw="cross 3, cross 7, cross 10, cross 11", **options):
    return set_table("whot", hands, options, top="circle 7", draw=draw)


def test_a_round_is_counted_in_the_open_and_its_winner_starts_the_next():
    trio = table("cross 3", "circle 3", "star 4, whot", knockout=True, whots=2)
    trio.play(0, "market")
    log = told(trio, 1, "circle 3", reader=2)
    assert (
        "Check up! Bola won round 1. Ada held the cross 3 and the cross 3: 6. "
        "You held the star 4 and a Whot: 28. You are out with the highest total, and come 3rd. "
        "Round 2 was dealt. Bola starts"
    ) in log
    view = trio.view(2)
    assert (view["round"], view["out"], view["left"], view["turn"]) == (2, [2], [], 1)
    assert (view["hand"], view["hand_sizes"], view["draw_size"]) == ([], [5, 5, 0], 40)
    assert view["count"]["totals"] == [6, 0, 28]
    assert trio.result is None


@pytest.mark.parametrize(
    ("hands", "out", "why"),
    [
        (("circle 3", "star 1, cross 2", "triangle 4"), 1, "more cards"),
        (("circle 3", "star 2", "triangle 4"), 2, "later to play"),
        (("triangle 1", "circle 3", "triangle 4"), 0, "more cards"),
        (("triangle 1", "circle 3", "triangle 2, cross 2"), 0, "later to play"),
    ],
)
def test_equal_totals_are_parted_by_cards_and_then_by_turn(hands, out, why):
    trio, winner = table(*hands, knockout=True), hands.index("circle 3")
    if winner:
        trio.play(0, "market")
    assert why in told(trio, winner, "circle 3")
    assert trio.view(None)["out"] == [out]


def test_a_tender_ends_only_the_round_and_leaves_nothing_in_force():
    hands = "circle 2, star 1", "star 7", "triangle 3"
    trio = table(*hands, draw="cross 3", knockout=True, tender=True, last_card=True)
    [played] = trio.play(0, "circle 2")
    view = trio.view(None)
    assert (view["out"], view["turn"], view["pick"], view["lacks"]) == ([1], 2, 0, [{}] * 3)
    assert played.reveals > Reveals.OWN_CARD


def test_leavers_and_the_knocked_out_take_the_lowest_free_place_in_turn():
    hands = "circle 3", "star 1", "whot", "star 2", "star 3"
    five = table(*hands, knockout=True)
    five.forfeit(4)
    five.play(0, "circle 3")
    assert refusal(five, 2, "forfeit") == "You have been knocked out, and keep your place."
    five = games.restore(five.dump())
    five.forfeit(0)
    assert (five.view(None)["round"], five.view(None)["out"]) == (2, [4, 2, 0])
    five.forfeit(3)
    assert five.result == [3, 1, 4, 2, 5]


def test_an_absent_seat_goes_below_one_that_was_knocked_out():
    assert with_absent_last([1, 2, 3, 4], absent=[1], left=[2]) == [1, 4, 2, 3]


def test_the_last_round_ends_the_match():
    duel = table("circle 3", "star 4", knockout=True)
    assert told(duel, 0, "circle 3").endswith("and comes 2nd. Ada won the knock-out.")
    assert duel.result == [1, 2]
    assert duel.game.final_scores(duel.typed_view(None)) == ("Rounds survived", [1, 0])


def test_a_double_starts_with_a_card_that_matches_and_leaves_its_second_on_top():
    duel = table("circle 3, star 3, circle 2, star 2, whot, whot", "star 4", doubles=True)
    assert [it for it in duel.legal_moves(0) if len(it.split()) > 3] == ["play circle 3 star 3"]
    assert told(duel, 0, "3 ball and 3 of stars").endswith("a double: the circle 3 and the star 3.")
    assert (duel.view(1)["top"], duel.view(1)["hand_sizes"]) == ("star 3", [4, 1])


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("star 3 circle 3", "Start with the circle 3."),
        ("circle 3 star 2", "must have the same number"),
        ("circle 2 star 2", "The 2 calls “Pick two!” at this table"),
        ("circle 3 cross 3", "do not hold the cross 3"),
        ("circle 3 circle 3", "only once"),
        ("whot whot", "A Whot cannot be part"),
        ("circle 3 whot", "A Whot cannot be part"),
        ("circle 3 star 3 last", "not announced at this table"),
    ],
)
def test_a_bad_double_is_refused_with_its_reason(move, why):
    duel = table("circle 3, star 3, circle 2, star 2, whot, whot", "star 4", doubles=True)
    assert why in refusal(duel, 0, move)


def test_doubles_are_refused_where_they_are_not_played():
    assert "not played at this" in refusal(table("circle 3, star 3", "star 4"), 0, "3 ball 3 star")


@pytest.mark.parametrize(("said", "left"), [("Kreis 3 und Stern 3, letzte Karte", 1), ("", 3)])
def test_a_double_that_leaves_one_card_is_announced(said, left):
    duel = table("circle 3, star 3, star 4", "star 4", doubles=True, last_card=True)
    assert "only when the move leaves" in refusal(duel, 0, "circle 3 last")
    with games.language("de"):
        made(duel, 0, said or "circle 3 star 3")
    assert duel.view(0)["hand_sizes"][0] == left


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_bot_goes_out_on_a_double_and_announces_one(level):
    rules = {"doubles": True, "last_card": True}
    assert bot_move(table("circle 3, star 3", "star 4", **rules), level) == "play circle 3 star 3"
    three = table("circle 3, star 3, star 4", "cross 10", **rules)
    assert bot_move(three, level) == "play circle 3 star 3 last"


def test_a_deck_without_whots_is_smaller_and_no_refusal_names_one():
    assert games.start("whot", 2, 1, {"whots": 0}).view(None)["draw_size"] == 38
    assert "a circle or a 7, or go" in refusal(table("star 3", "star 4", whots=0), 0, "star 3")
    with pytest.raises(games.SetupError, match="at most 4"):
        games.start("whot", 8, 1, {"whots": 0})


def test_a_call_goes_with_its_number():
    duel = table("circle 2, circle 4, star 1", "star 4, circle 2, star 2", pick_two_number=4)
    duel.play(0, "circle 2")
    duel.play(1, "circle 2")
    duel.play(0, "circle 4")
    assert refusal(duel, 1, "star 2") == "Pick 2 from the market, or defend with a 4."
    assert duel.legal_moves(1) == ["play star 4", "market"]


def test_only_calls_in_force_need_a_number_of_their_own():
    with pytest.raises(games.SetupError, match="cannot share the number 5"):
        games.start("whot", 2, 1, {"hold_on_number": 5})
    with pytest.raises(games.SetupError, match="No card has the number 6"):
        games.start("whot", 2, 1, {"hold_on_number": 6})
    duel = table("circle 5, star 1", "star 4", hold_on_number=5, pick_three=False)
    duel.play(0, "circle 5")
    assert duel.view(0)["hold_on"]

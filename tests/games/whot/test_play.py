"""The deal, the log and the refusals. The rules themselves are in `cases.json`."""

from collections import Counter

import pytest

import games
from games.whot.cards import DECK, Card
from tests.games.shedding import refusal, set_table, told


def table(*hands, draw="cross 3, cross 7, cross 10, cross 11", **options):
    return set_table("whot", hands, options, top="circle 7", draw=draw)


def starting_numbers(**options):
    tables = (games.start("whot", 2, seed, options) for seed in range(300))
    return {Card(dealt.view(None)["top"]).number for dealt in tables}


def test_the_deck_has_54_cards():
    shapes = Counter(card.shape for card in DECK)
    assert shapes == {"circle": 12, "triangle": 12, "cross": 9, "square": 9, "star": 7, None: 5}


def test_only_a_card_without_an_effect_starts_the_pile():
    plain = {3, 4, 7, 10, 11, 12, 13}
    assert starting_numbers() == plain
    assert starting_numbers(pick_three=False) == plain | {5}
    assert starting_numbers(rules="original") == plain | {1, 2, 5, 8, 14}


@pytest.mark.parametrize(("players", "most"), [(4, 10), (6, 7), (8, 5)])
def test_ten_cards_must_stay_in_the_market(players, most):
    view = games.start("whot", players, 1, {"hand_size": most}).view(None)
    assert view["hand_sizes"] == [most] * players
    assert view["draw_size"] >= 10
    with pytest.raises(games.SetupError, match=f"hand_size can be at most {most}"):
        games.start("whot", players, 1, {"hand_size": most + 1})


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"top": "whot", "request": "heart"}, "request"),
        ({"request": "star"}, "request"),
        ({"top": "circle 6"}, "circle 6"),
        ({"draw": ["whot star"]}, "whot star"),
        ({"top": 7}, "top"),
    ],
)
def test_a_bad_position_is_refused_by_name(change, named):
    position = {"hands": [["star 3"], ["star 4"]], "top": "circle 7"}
    with pytest.raises(games.SetupError, match=named):
        games.start("whot", 2, position=position | change)


def test_a_hand_is_shown_sorted_whenever_its_cards_came():
    duel = table("whot, star 3, circle 10, circle 2", "star 4")
    duel.play(0, "market")
    assert duel.view(0)["hand"] == ["circle 2", "circle 10", "cross 3", "star 3", "whot"]


@pytest.mark.parametrize(
    ("move", "log"),
    [
        ("circle 1", "Ada played the circle 1. Ada called “Hold on!”"),
        ("circle 2", "Ada called “Pick two!” That made 2 cards for Bola."),
        ("circle 8", "Ada called “Suspension!” Bola missed a turn."),
        ("circle 14", "“General market!” Bola drew 1 card in the general market."),
        ("whot star", "Ada played a Whot and asked for a star."),
        ("forfeit", "Ada left the game. Bola won, as everyone else had left."),
    ],
)
def test_the_log_tells_a_move_in_words(move, log):
    duel = table("circle 1, circle 2, circle 8, circle 14, whot", "star 4")
    assert told(duel, 0, move).endswith(log)


def test_the_log_follows_a_pick_to_its_end():
    duel = table("circle 5, star 3", "star 5, star 4", draw="cross 3", stack=True)
    duel.play(0, "circle 5")
    assert told(duel, 1, "star 5", reader=0) == (
        "Bola defended with the star 5. Bola called “Pick three!” That made 6 cards for you."
    )
    assert told(duel, 0, "market") == (
        "The pile was shuffled into a new market of 2 cards. Ada picked 3 cards."
    )


@pytest.mark.parametrize(("reader", "drawn"), [(0, "the cross 3"), (1, "1 card"), (None, "1 card")])
def test_a_card_drawn_is_named_only_to_its_drawer(reader, drawn):
    assert told(table("star 3", "star 4"), 0, "market", reader).endswith(f"and drew {drawn}.")


def test_the_log_gives_the_reason_for_a_penalty():
    hands = "circle 3, star 3", "star 4"
    assert told(table(*hands, last_card=True), 0, "circle 3 last").endswith("called “Last card!”")
    assert "not say “Last card!” and drew 2" in told(table(*hands, last_card=True), 0, "circle 3")
    special = table("whot", "star 4", finish_on_special=False)
    assert "could not finish on a special card" in told(special, 0, "whot star")


def test_the_log_says_who_won_and_why():
    assert told(table("circle 3", "star 4", "whot"), 0, "circle 3").endswith(
        "Check up! Ada won. Hand totals: Bola 8, Chidi 20."
    )
    assert told(table("star 3", "star 4", draw="cross 3", tender=True), 0, "market").endswith(
        "The market ran out. Bola won with the lowest total. Hand totals: Ada 9, Bola 8."
    )
    blocked = table("star 2", "triangle 4", draw="")
    assert told(blocked, 0, "market") == "Ada went to market and drew nothing."
    assert "Ada and Bola won with the lowest total." in told(blocked, 1, "market")


@pytest.mark.parametrize(
    ("first", "options", "why"),
    [
        ("circle 11", {}, "not match the circle 11. Play a circle, an 11 or a Whot, or go to"),
        ("whot cross", {}, "A cross was asked for. Play a cross or a Whot, or go to market."),
        ("circle 1", {}, "You called hold on with the circle 1. Play a circle or a Whot"),
        ("circle 2", {}, "Pick 2 from the market, or defend with a 2."),
        ("circle 2", {"whot_defends": True}, "or defend with a 2 or a Whot."),
        ("circle 2", {"defend": False}, "cannot be defended at this table. Go to market for 2"),
    ],
)
def test_a_refused_card_is_answered_with_those_that_would_do(first, options, why):
    duel = table("circle 1, circle 2, circle 11, whot, star 4", "star 4", **options)
    duel.play(0, first)
    assert why in refusal(duel, duel.waiting_for()[0], "star 4")


def test_everyone_sees_which_shape_a_player_went_to_market_on():
    duel = table("star 3, star 4", "circle 3, circle 4", draw="circle 10, cross 7")
    duel.play(0, "market")
    assert duel.view(None)["lacks"] == [{"circle": 1}, {}]
    duel.play(1, "circle 3")
    duel.play(0, "circle 10")
    assert duel.view(None)["lacks"] == [{"circle": 0}, {}]


def test_any_card_goes_on_a_whot_that_a_position_gives_no_request():
    position = {"hands": [["circle 3", "star 4"], ["cross 7"]], "top": "whot", "draw": ["star 7"]}
    dealt = games.start("whot", 2, position=position)
    assert dealt.view(0)["request"] is None
    assert dealt.legal_moves(0) == ["play circle 3", "play star 4", "market"]
    dealt.play(0, "star 4")
    assert dealt.legal_moves(1) == ["market"]

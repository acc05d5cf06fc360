"""The deal, the log and the refusals. The rules themselves are in `cases.json`."""

from collections import Counter

import pytest

import games
from games.nou.cards import PLAIN_RANKS, Card
from tests.games.shedding import refusal, set_table, told


def table(*hands, draw="2d, 3d, 4d, 5d"):
    return set_table("nou", hands, top="7h", draw=draw)


@pytest.mark.parametrize(("players", "decks"), [(2, 1), (3, 1), (4, 2), (6, 2), (7, 3), (10, 4)])
def test_there_is_a_deck_for_every_three_players(players, decks):
    dealt = games.start("nou", players, 1)
    assert Counter(dealt.game.census(dealt.state).values()) == {decks: 54}
    assert dealt.view(None)["hand_sizes"] == [7] * players
    assert dealt.record()["options"]["decks"] == decks


def test_a_plain_card_starts_the_pile_even_when_the_hands_take_nearly_all():
    for seed in range(100):
        view = games.start("nou", 10, seed, {"decks": 1, "hand_size": 5}).view(None)
        assert Card(view["top"]).rank in PLAIN_RANKS
        assert (view["suit"], view["pile"], view["draw_size"]) == (view["top"][-1], [], 3)


def test_too_few_cards_for_the_deal_are_refused():
    with pytest.raises(games.SetupError, match=r"54 cards are too few.*decks"):
        games.start("nou", 9, 1, {"decks": 1, "hand_size": 6})


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"top": "B", "suit": "x"}, "suit"),
        ({"suit": "s"}, "suit"),
        ({"top": "1h"}, "1h"),
        ({"draw": ["Bh"]}, "Bh"),
        ({"pile": ["7"]}, "'7'"),
        ({"hands": [["2s"]]}, "2 hands"),
        ({"hands": [["2s"], []]}, "at least one card"),
        ({"mount": []}, "mount"),
    ],
)
def test_a_bad_position_is_refused_by_name(change, named):
    with pytest.raises(games.SetupError, match=named):
        games.start("nou", 2, position={"hands": [["2s"], ["3s"]], "top": "7h"} | change)


@pytest.mark.parametrize(
    ("move", "log"),
    [
        ("Ah", "Ada played the ace of hearts."),
        ("Kh", "Ada played the king of hearts. Bola missed a turn."),
        ("Qh", "Ada played the queen of hearts. The direction of play turned round."),
        ("Cs", "Ada played a C and named spades."),
        ("Bd", "Ada played a B and named diamonds. Ada attacked Bola with 4 cards."),
        ("forfeit", "Ada left the game. The mount took back Ada's 5 cards."),
    ],
)
def test_the_log_tells_a_move_in_words(move, log):
    assert told(table("Ah, Kh, Qh, B, C", "2s", "3s"), 0, move) == log


def test_the_log_follows_an_attack_to_its_end():
    duel = table("Jh, 2s", "Qh, 3s", draw="2d")
    duel.play(0, "Jh")
    assert told(duel, 1, "Qh", reader=0).endswith("Bola sent the attack of 2 cards back to you.")
    assert told(duel, 0, ":") == (
        "The pile was shuffled into a new mount of 2 cards. "
        "Ada accepted the attack and took 2 cards."
    )


@pytest.mark.parametrize(
    ("reader", "log"),
    [(0, "You took the 2 of diamonds."), (1, "Ada took 1 card."), (None, "Ada took 1 card.")],
)
def test_a_card_taken_is_named_only_to_its_taker(reader, log):
    assert told(table("2s", "3s"), 0, "take", reader) == log


def test_the_log_says_who_won_and_why():
    assert told(table("2h", "3s"), 0, "2h").endswith("Ada won, with no cards left.")
    assert told(table("2h", "3s"), 0, "forfeit").endswith("Bola won, as everyone else had left.")
    blocked = table("2s", "3s", draw="")
    blocked.play(0, "pass")
    assert told(blocked, 1, "pass", reader=1) == (
        "You passed. Everyone passed. Ada and you won with the fewest cards."
    )


@pytest.mark.parametrize(
    ("first", "why"),
    [
        ("Jh", "2 cards. Answer with any jack, the queen of hearts or a B, or accept them."),
        ("Bc", "Answer with the jack of clubs, the queen of clubs or a B, or accept them."),
        ("Cd", "The C named diamonds. Play a diamond, a B or a C."),
    ],
)
def test_a_refused_card_is_answered_with_those_that_would_do(first, why):
    duel = table("Jh, B, C", "3s")
    duel.play(0, first)
    assert refusal(duel, 1, "3s").endswith(why)


def test_a_refused_take_or_pass_says_what_to_do():
    assert refusal(table("2s", "3s"), 0, "pass").endswith("you can take one.")
    assert refusal(table("2h", "3s"), 0, "pass").endswith("you have a card to play.")
    assert refusal(table("2h", "3s", draw=""), 0, "take").endswith("Play a card.")
    duel = table("2h", "3s")
    duel.play(0, ".2")
    assert refusal(duel, 0, "take").endswith("Now you must play.")


def test_everyone_sees_which_suit_a_player_had_to_take_on():
    duel = table("2s, 3s", "7c, 4s", draw="7d, 3d")
    duel.play(0, "take")
    duel.play(0, "7d")
    assert duel.view(None)["lacks"] == [{"h": 0}, {}]
    duel.play(1, "7c")
    duel.play(0, "take")
    assert duel.view(None)["lacks"] == [{"h": 1, "c": 1}, {}]


@pytest.mark.parametrize(("pile", "suit"), [(["2d", "9h", "C"], "h"), ([], "s"), (None, "s")])
def test_a_wild_top_card_without_a_suit_keeps_the_suit_beneath_it(pile, suit):
    position = {"hands": [["3h", "3s"], ["4s"]], "top": "B", "pile": pile}
    dealt = games.start("nou", 2, position=position)
    assert (dealt.view(0)["suit"], dealt.view(0)["attack"]) == (suit, 0)
    assert [move for move in dealt.legal_moves(0) if move != "take"] == [f"play 3{suit}"]

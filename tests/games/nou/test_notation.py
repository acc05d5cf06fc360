import pytest

from tests.games.shedding import made, refusal, set_table

HAND = "3s, 7s, 3h, 10h, 9c, 9d, B, C"


def table(hand=HAND, top="7h", draw="2d, 3d, 4d, 5h, 6d, 8d, 9d"):
    return set_table("nou", [hand, "Js, 4c"], top=top, draw=draw)


def attacked():
    under_attack = table("Jh, 2s")
    under_attack.play(0, "Jh")
    return under_attack


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *[(typed, "play 3h") for typed in ("3h", "3H", "3", "play 3", " PLAY  3h ", "3 h", ",3")],
        *[(typed, "play 10h") for typed in ("10", "10♥", "10♥️", "play the 10 of hearts")],
        *[(typed, "play 7s") for typed in ("s", "S", "7", "spades", ", 2")],
        *[(typed, "play C h") for typed in ("Ch", "ch", "CH", "play c hearts", ",8h", ",8 H")],
        *[(typed, "play B c") for typed in ("Bc", "bc", "play b C", ",7c")],
        *[(typed, "take") for typed in (".", " . ", "TAKE", ".1")],
        ("cc", "play C c"),
    ],
)
def test_shorthand_is_logged_as_the_canonical_move(typed, move):
    assert made(table(), 0, typed) == [move]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("h", "Which card: the 3 of hearts or the 10 of hearts?"),
        (" ", "Which card: the 7 of spades, the 3 of hearts, the 10 of hearts, a B or a C?"),
        ("9", "You cannot play the 9 of clubs or the 9 of diamonds now."),
        ("c", "That does not go on the 7 of hearts. Play a heart, a 7, a B or a C."),
        ("C", "Name a suit with the C, as in “Ch” for hearts."),
        ("b", "Name a suit with the B, as in “Bh” for hearts."),
        (",8", "Name a suit with the C, as in “Ch” for hearts."),
        (",3s", "Only a B or a C names a suit, and that card is the 3 of hearts."),
        (",0", "You hold 8 cards, counted from 1."),
        (",9", "You hold 8 cards, counted from 1."),
        ("a", "You do not hold an ace."),
        ("queen of hearts", "You do not hold the queen of hearts."),
        (".0", "Take at least one card."),
        (":", "There is no attack to accept."),
    ],
)
def test_a_refusal_says_why(typed, why):
    assert refusal(table(), 0, typed) == why


@pytest.mark.parametrize("typed", ["", "\r\n", "play", "5x", "11h", "3h s", ".-1", ",", ".²"])
def test_text_that_is_no_move_gets_a_hint(typed):
    assert "Name a card, as in “7h”" in refusal(table(), 0, typed)


def test_the_hand_is_counted_as_it_is_shown():
    shuffled = table("C, 2h, Kh, 7s")
    assert shuffled.view(0)["hand"] == ["7s", "2h", "Kh", "C"]
    assert made(shuffled, 0, ",3") == ["play Kh"]


def test_a_small_c_is_clubs_even_beside_the_card_c():
    assert made(table("7c, C"), 0, "c") == ["play 7c"]


def test_a_suit_alone_never_picks_a_wild_card():
    assert refusal(table("2s, B, C"), 0, "h") == "You do not hold a heart."


@pytest.mark.parametrize("typed", [" ", "2", "h", " \r\n"])
def test_two_equal_cards_are_one_choice(typed):
    assert made(table("2h, 2h, 9s"), 0, typed) == ["play 2h"]


def test_a_space_needs_a_card_that_can_be_played_as_it_is():
    assert refusal(table("2s"), 0, " ") == "None of your cards can be played."
    assert "Name a suit" in refusal(table("2s, C"), 0, " ")


@pytest.mark.parametrize(
    ("hand", "typed", "takes"),
    [("2s", ".3", 3), ("2h", ".5", 2), ("2s", ".9", 6), ("2s", "." + "9" * 150, 6)],
)
def test_taking_several_stops_where_the_rules_stop_it(hand, typed, takes):
    assert made(table(hand), 0, typed) == ["take"] * takes


def test_taking_several_runs_on_into_a_new_mount_and_stops_when_that_is_empty():
    short = set_table("nou", ["2s", "3s"], top="7h", draw="2d", pile="3d, 4d")
    assert made(short, 0, ".9") == ["take"] * 3
    assert refusal(short, 0, ".2") == "There is nothing left to take. Pass."


@pytest.mark.parametrize("typed", [".", ".2", "pass"])
def test_taking_under_attack_points_to_the_colon(typed):
    assert "“:”" in refusal(attacked(), 1, typed)


def test_a_colon_accepts_even_with_an_answer_in_hand():
    assert made(attacked(), 1, ":") == ["accept"]


def test_a_space_under_attack_plays_the_only_answer():
    assert made(attacked(), 1, " ") == ["play Js"]

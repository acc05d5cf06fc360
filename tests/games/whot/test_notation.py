import pytest

from tests.games.shedding import made, refusal, set_table

HAND = "circle 5, triangle 7, cross 7, square 7, star 7, star 3, whot"


def table(hand=HAND, **options):
    return set_table("whot", [hand, "star 4"], options, top="circle 7", draw="cross 3, cross 5")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *[(typed, "play circle 5") for typed in ("5 ball", "BALLS 5", "circle5", "5 of circles")],
        *[(typed, "play triangle 7") for typed in ("angle 7", "play 7 angles", "7 triangles")],
        *[(typed, "play square 7") for typed in ("carpet 7", " 7  Carpets ", "the square 7")],
        *[(typed, "play whot square") for typed in ("whot carpet", "Whot, squares!")],
        *[(typed, "play whot star") for typed in ("whot 20 star", "20 whot stars")],
        *[(typed, "market") for typed in ("Market", "go to market", "pick")],
        ("7 crosses", "play cross 7"),
    ],
)
def test_other_wordings_are_logged_as_the_canonical_move(typed, move):
    assert made(table(), 0, typed) == [move]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("5 ball last", "play circle 5 last"),
        ("circle 5, last card!", "play circle 5 last"),
        ("whot ball LAST", "play whot circle last"),
    ],
)
def test_the_last_card_is_announced_at_the_end_of_the_move(typed, move):
    assert made(table("circle 5, whot", last_card=True), 0, typed) == [move]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("whot", "Say which shape you ask for, as in “whot star”."),
        ("ball", "Which circle? Give its number too, as in “circle 5”."),
        ("star 10", "There is no star 10. That shape has 1, 2, 3, 4, 5, 7 and 8."),
        ("circle 4", "You do not hold the circle 4."),
        ("circle 5 last", "The last card is not announced at this table. Leave out “last”."),
    ],
)
def test_a_refusal_says_why(typed, why):
    assert refusal(table(), 0, typed) == why


@pytest.mark.parametrize(
    "typed",
    [
        "",
        " ",
        "play",
        "5",
        "circle 5 star",
        "whot star cross",
        "circle -5",
        "ball ²",
        "market last",
    ],
)
def test_text_that_is_no_move_gets_a_hint(typed):
    assert "Name a card, as in “circle 5”" in refusal(table(), 0, typed)

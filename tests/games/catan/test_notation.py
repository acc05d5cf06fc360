import pytest

from games.catan.islands import STANDARD
from games.catan.notation import parse
from tests.games.catan.tables import after_roll, before_roll, refusal


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("  ROLL ", "roll"),
        ("Next   Player", "end"),
        ("build road 7, 7\t6 ,6", "build road 6,6 7,7"),
        ("build road 10,6 9,7", "build road 9,7 10,6"),
        ("trade with bank Sheep for stone", "bank wool for ore"),
        ("bank 4 bricks for 1 wheat", "bank brick for grain"),
        ("discard 1 clay", "discard brick"),
        ("Robber 6,8 Steal 2", "robber 6,8 steal 2"),
        ("play plenty ore wood", "play plenty lumber ore"),
        ("play year of plenty 2 ore", "play plenty ore ore"),
        ("play road building", "play roads"),
        ("offer ore, sheep and ore for 2brick", "offer 1 wool 2 ore for 2 brick"),
        ("counter 12 ore for 3 wool", "counter 12 1 ore for 3 wool"),
    ],
)
def test_text_as_people_type_it_reads_as_the_canonical_move(typed, canonical):
    assert str(parse(typed, STANDARD)) == canonical


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "That is not a move"),
        ("dance", "That is not a move"),
        ("build castle 6,6", "build city 6,6"),
        ("build city 6,8", "no corner at 6,8"),
        ("build road 6,6 6,6", "neighbouring"),
        ("robber 6,6", "no field at 6,6"),
        ("bank gold for ore", "“gold” is not a resource"),
        ("bank wool ore for brick", "one kind"),
        ("bank wool for 0 ore", "from 1 to 19"),
        ("bank wool for " + "9" * 150 + " ore", "from 1 to 19"),
        ("offer -1 wool for 1 ore", "not a resource"),
        ("offer 1 wool for", "offer 2 wool for 1 ore"),
        ("offer and for 1 ore", "at least one"),
        ("discard 2", "followed by a resource"),
        ("discard ² ore", "not a resource"),
        ("play plenty ore", "play plenty grain ore"),
        ("play knight ore", "play knight"),
        ("accept", "accept 1"),
    ],
)
def test_text_that_means_no_move_says_what_is_wrong(typed, why):
    assert why in refusal(before_roll(), 0, typed)


def test_shorthand_is_recorded_as_its_canonical_moves():
    table = after_roll(hands=[{"wool": 8}])
    assert [made.move for made in table.play(0, "bank wool for 2 ore")] == ["bank wool for ore"] * 2
    table = after_roll(hands=[{"wool": 4, "ore": 4}], dice=[7])
    made = table.play(0, "discard 2 ore 2 wool")
    assert [each.move for each in made] == ["discard wool"] * 2 + ["discard ore"] * 2

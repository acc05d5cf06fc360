"""How one effect on many units is told."""

from games.core.events import Names, sentences
from games.gwent.events import Boosted, Damaged, Died, Passed

NAMES = Names(["Ada", "Bo"], 0)


def hit(unit, card, amount=2, seat=1):
    return Damaged(seat, unit, card, "broadside", None, amount, 1)


def death(unit, card):
    return Died(1, unit, card, "broadside", None, "melee", 0)


def test_a_row_that_is_hit_takes_one_sentence_and_its_dead_another():
    events = [hit(1, "pikeman"), death(1, "pikeman"), hit(2, "beekeeper"), hit(3, "pikeman")]
    assert sentences([*events, death(3, "pikeman")], NAMES) == [
        "Broadside damaged Bo's Pikeman (×2) and Beekeeper by 2.",
        "Broadside destroyed Bo's Pikeman (×2).",
    ]


def test_many_kinds_of_unit_are_only_counted():
    cards = ["pikeman", "beekeeper", "cutthroat", "pikeman", "barkskin"]
    events = [hit(unit, card) for unit, card in enumerate(cards)]
    assert sentences(events, NAMES) == ["Broadside damaged 5 of Bo's units by 2."]


def test_another_amount_another_side_and_a_second_hit_are_told_apart():
    events = [hit(1, "pikeman"), hit(1, "pikeman"), hit(2, "pikeman", 1), hit(3, "pikeman", seat=0)]
    assert sentences(events, NAMES) == [
        "Broadside damaged Bo's Pikeman by 2.",
        "Broadside damaged Bo's Pikeman by 2.",
        "Broadside damaged Bo's Pikeman by 1.",
        "Broadside damaged your Pikeman by 2.",
    ]


def test_what_has_another_cause_keeps_its_place():
    rally = Boosted(0, 9, "pikeman", "pikeman", 9, 1, 6)
    assert sentences([hit(1, "pikeman"), rally, hit(2, "beekeeper"), Passed(1)], NAMES) == [
        "Broadside damaged Bo's Pikeman by 2.",
        "Your Pikeman boosted itself by 1.",
        "Broadside damaged Bo's Beekeeper by 2.",
        "Bo passed.",
    ]

"""What each standing order does, and what it leaves to the player."""

import pytest

import games
from games.catan import orders
from games.core.orders import move_by


def moves(table, order):
    seats = range(table.players)
    return [move_by([order], table.typed_view(it), table.legal_moves(it)) for it in seats]


@pytest.mark.parametrize(("cards", "move"), [([], "roll"), (["point"], None), (["knight"], None)])
def test_the_roll_does_not_tell_a_victory_point_from_a_knight(cards, move):
    table = games.start("catan", 2, 1, position={"cards": [cards, []]})
    assert moves(table, orders.ROLL) == [move, None]


def test_an_offer_is_declined_by_who_cannot_pay_or_by_all_but_not_once_taken_back():
    hands = [{"wool": 3}, {"ore": 1}, {}]
    table = games.start("catan", 3, 1, position={"hands": hands, "dice": [12]})
    table.play(0, "roll")
    table.play(0, "offer 1 wool for 1 ore")
    assert moves(table, orders.DECLINE_UNPAYABLE) == [None, None, "decline 1"]
    assert moves(table, orders.DECLINE_ALL) == [None, "decline 1", "decline 1"]

    table.play(2, "decline 1")
    table.play(2, "retract 1")
    assert moves(table, orders.DECLINE_ALL) == [None, "decline 1", None]


@pytest.mark.parametrize(("hand", "move"), [({}, "end"), ({"ore": 4}, None)])
def test_only_a_paired_turn_with_nothing_to_do_is_ended(hand, move):
    table = games.start("catan", 5, 1, position={"hands": [{}, {}, {}, hand, {}], "dice": [12]})
    table.play(0, "roll")
    assert moves(table, orders.END_PAIRED) == [None] * 5
    table.play(0, "end")
    assert moves(table, orders.END_PAIRED) == [None, None, None, move, None]


def test_a_table_has_only_the_orders_that_its_rules_can_use():
    assert orders.standing_orders({"rules": "simple"}, 4) == [orders.ROLL]
    assert len(orders.standing_orders({"rules": "classic"}, 5)) == 4

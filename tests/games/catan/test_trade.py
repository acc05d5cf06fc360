import pytest

import games
from games.catan import GAME
from tests.games.catan.tables import (
    SETTLEMENT,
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


@pytest.mark.parametrize(
    ("corners", "rates"),
    [
        (["6,6"], [4, 4, 4, 4, 4]),
        (["4,4"], [3, 3, 3, 3, 3]),
        (["11,7"], [4, 4, 4, 4, 2]),
        (["5,3", "3,13", "3,7"], [2, 2, 3, 3, 3]),
    ],
)
def test_a_player_has_the_best_rate_of_their_harbours(corners, rates):
    assert list(before_roll(cities=[corners]).view(0)["rates"].values()) == rates


def test_a_harbour_serves_in_the_turn_that_it_is_built():
    table = after_roll(hands=[{**SETTLEMENT, "ore": 2}], roads=[run("10,6 9,7")])
    events = play(table, 0, "build settlement 10,6", "bank ore for wool")
    assert told(events)[-1] == "Ada gave the bank 2 ore for 1 wool."


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("bank wool for 3 grain", "The bank asks 12 wool for 3 grain; you have 9."),
        ("bank 2 wool for 1 grain", "The bank asks 4 wool for 1 grain."),
        ("bank wool for 2 ore", "The bank has only 1 ore left."),
        ("bank wool for brick", "The bank has no brick left."),
    ],
)
def test_a_bank_trade_that_cannot_be_made_whole_is_not_made(move, why):
    assert refusal(after_roll(hands=[{"wool": 9}, {"ore": 18, "brick": 19}]), 0, move) == why


@pytest.fixture
def table():
    """Seat 0 has offered 2 wool for 1 ore, which seat 2 cannot pay."""
    table = after_roll(4, hands=[{"wool": 3}, {"ore": 2}, {"grain": 1}, {"ore": 1}])
    play(table, 0, "offer 2 wool for 1 ore")
    return table


def test_the_maker_trades_with_one_who_accepted_without_waiting_for_the_rest(table):
    play(table, 1, "accept 1")
    play(table, 3, "accept 1")
    assert (table.waiting_for(), table.must_act()) == ([0, 2], [0])
    assert table.legal_moves(0) == ["confirm 1 with 1", "confirm 1 with 3", "withdraw"]
    assert told(play(table, 0, "confirm 1 with 3")) == ["Ada gave Di 2 wool for 1 ore."]
    assert [hand(table, seat) for seat in (0, 1, 3)] == [
        {"wool": 1, "ore": 1},
        {"ore": 2},
        {"wool": 2},
    ]
    assert (table.waiting_for(), seen(table, "offer")) == ([0], None)


def test_the_view_shows_each_answer_from_its_givers_side(table):
    play(table, 1, "counter 1 2 ore for 3 wool")
    play(table, 2, "decline 1")
    assert seen(table, "offer")["answers"] == [
        None,
        {"reply": "counter", "give": {"ore": 2}, "take": {"wool": 3}},
        {"reply": "decline"},
        None,
    ]


def test_a_counter_may_ask_for_what_the_maker_lacks_so_that_nothing_leaks(table):
    play(table, 1, "counter 1 1 ore for 1 brick")
    assert table.legal_moves(0) == ["withdraw"]
    assert refusal(table, 0, "confirm 1 with 1") == "This trade needs 1 brick; you have none."


@pytest.mark.parametrize(
    ("seat", "move", "why"),
    [
        (0, "end", "Confirm or withdraw"),
        (0, "offer 1 wool for 1 ore", "Confirm or withdraw"),
        (0, "accept 1", "your own offer"),
        (0, "confirm 1 with 0", "accepted or countered"),
        (0, "confirm 1 with 1", "accepted or countered"),
        (0, "confirm 1 with 3", "accepted or countered"),
        (0, "confirm 1 with 4", "accepted or countered"),
        (0, "confirm 2 with 1", "Offer 2 is not open"),
        (1, "decline 2", "Offer 2 is not open"),
        (1, "withdraw", "Only the player who made"),
        (1, "confirm 1 with 1", "Only the player who made"),
        (1, "bank ore for wool", "not your turn"),
        (1, "counter 1 3 ore for 1 wool", "needs 3 ore; you have 2"),
        (1, "counter 1 1 ore for 1 ore 1 wool", "both sides"),
        (2, "accept 1", "needs 1 ore; you have none"),
        (3, "accept 1", "not your turn"),
        (3, "end", "not your turn"),
        (3, "withdraw", "Only the player who made"),
        (3, "retract 2", "Offer 2 is not open"),
        (0, "retract 1", "no answer to take back"),
        (1, "retract 1", "no answer to take back"),
    ],
)
def test_an_open_offer_allows_only_its_own_moves(table, seat, move, why):
    play(table, 3, "decline 1")
    assert why in refusal(table, seat, move)


@pytest.mark.parametrize("answer", ["accept 1", "decline 1", "counter 1 1 ore for 3 wool"])
def test_an_answer_can_be_taken_back_though_no_bot_is_offered_that(table, answer):
    play(table, 1, answer)
    assert (table.waiting_for(), table.legal_moves(1)) == ([0, 2, 3], [])
    assert [table.retractions(seat) for seat in range(4)] == [[], ["retract 1"], [], []]
    assert told(play(table, 1, "retract 1")) == ["Ben took back an answer to the offer."]
    assert table.legal_moves(1) == ["accept 1", "decline 1"]
    assert "accepted or countered" in refusal(table, 0, "confirm 1 with 1")
    assert games.replay(table.record()).dump() == table.dump()


def test_a_confirmation_agrees_to_the_answer_that_stands(table):
    play(table, 1, "accept 1", "retract 1", "counter 1 1 ore for 3 wool")
    assert table.legal_moves(0) == ["confirm 1 with 1", "withdraw"]
    play(table, 0, "confirm 1 with 1")
    assert hand(table, 0) == {"ore": 1}
    assert refusal(table, 1, "retract 1") == "It is not your turn."


def test_a_player_takes_back_three_answers_at_most(table):
    play(table, 1, *["accept 1", "retract 1"] * 3, "accept 1")
    assert table.retractions(1) == []
    assert refusal(table, 1, "retract 1") == "It is not your turn."


def test_a_decline_that_was_taken_back_is_not_forced_again(table):
    play(table, 2, "decline 1", "retract 1")
    assert GAME.forced_move(table.typed_view(2), table.legal_moves(2)) is None


def test_an_accept_is_not_carried_over_to_an_offer_made_anew(table):
    play(table, 0, "withdraw", "offer 1 wool for 2 ore")
    assert "Offer 1 is not open" in refusal(table, 1, "accept 1")


def test_one_who_cannot_pay_is_still_asked_and_may_be_spared_the_answer(table):
    assert table.legal_moves(2) == ["decline 1"]
    forced = [
        GAME.forced_move(table.typed_view(seat), table.legal_moves(seat)) for seat in range(3)
    ]
    assert forced == [None, None, "decline 1"]


def test_a_roll_is_forced_only_when_no_card_could_come_first():
    for cards, forced in ((["point"], "roll"), (["knight"], None)):
        table = before_roll(cards=[cards])
        assert GAME.forced_move(table.typed_view(0), table.legal_moves(0)) == forced


def test_offers_come_after_the_roll_from_goods_in_hand_and_ten_a_turn():
    table = before_roll(hands=[{"wool": 1}])
    assert refusal(table, 0, "offer 1 wool for 1 ore") == "Roll the dice first."
    play(table, 0, "roll")
    assert "needs 2 wool" in refusal(table, 0, "offer 2 wool for 1 ore")
    assert list(filter(GAME.asks_others, table.legal_moves(0))) == listed(table, 0, "offer") != []
    play(table, 0, *["offer 1 wool for 1 ore", "withdraw"] * 10)
    assert "at most 10 offers" in refusal(table, 0, "offer 1 wool for 1 ore")
    play(table, 0, "end")
    play(table, 1, "roll", "end")
    play(table, 0, "roll", "offer 1 wool for 1 ore")
    assert seen(table, "offer")["number"] == 11

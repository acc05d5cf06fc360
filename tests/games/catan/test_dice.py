import pytest

from tests.games.catan.tables import (
    after_roll,
    before_roll,
    hand,
    listed,
    play,
    refusal,
    seen,
    told,
)

FRIENDLY = {"friendly_robber": True}


def test_a_roll_tells_who_received_what_and_what_the_robber_kept():
    table = before_roll(cities=[["5,9"], ["7,15"]], settlements=[["6,6"]], robber="7,17", dice=[6])
    assert told(play(table, 0, "roll"), 0) == [
        "You rolled a 6.",
        "You received 3 brick.",
        "The robber kept 2 grain from Ben.",
    ]
    assert (sum(seen(table, "dice")), seen(table, "rolls")["6"]) == (6, 1)


def test_a_shortage_of_one_resource_does_not_hold_up_another():
    table = before_roll(
        3, hands=[{}, {}, {"brick": 18}], cities=[["6,6"], ["5,9", "7,15"]], dice=[6]
    )
    assert told(play(table, 0, "roll"))[1:] == [
        "Ben received 2 grain.",
        "The bank had too little brick to pay Ada and Ben, so nobody got any.",
    ]
    assert (hand(table, 0), hand(table, 1)) == ({}, {"grain": 2})


@pytest.mark.parametrize(("stock", "sizes"), [(3, [2, 1]), (2, [0, 0])])
def test_the_bank_pays_to_its_last_card_but_never_in_part(stock, sizes):
    hands = [{}, {}, {"brick": 19 - stock}]
    table = after_roll(3, hands=hands, cities=[["6,6"]], settlements=[[], ["5,9"]], dice=[6])
    assert seen(table, "hand_sizes")[:2] == sizes


def test_one_player_with_two_buildings_is_a_lone_claimant():
    table = after_roll(hands=[{}, {"brick": 16}], cities=[["6,6", "5,9"]], dice=[6])
    assert hand(table, 0) == {"brick": 3}


def test_discards_stay_hidden_and_out_of_the_bank_until_all_are_made():
    table = after_roll(3, hands=[{"ore": 9}, {"wool": 4, "grain": 4}, {"brick": 7}], dice=[7])
    bank = seen(table, "bank")
    assert seen(table, "discards_owed") == [4, 4, 0]
    events = play(table, 1, "discard 3 wool 1 grain") + play(table, 0, "discard 3 ore")
    assert (seen(table, "bank"), seen(table, "hand_sizes")) == (bank, [6, 4, 7])
    assert {event.seen_by(2).resource for event in events} == {None}
    assert table.view(1)["set_aside"] == {"wool": 3, "grain": 1}

    assert told(play(table, 0, "discard ore")) == [
        "Ada discarded 4 ore.",
        "Ben discarded 3 wool and 1 grain.",
    ]
    assert seen(table, "bank") == {**bank, "ore": 14, "wool": 18, "grain": 16}
    assert seen(table, "phase") == "robber"


def test_a_discard_of_several_cards_is_all_or_nothing():
    table = after_roll(hands=[{"ore": 7, "wool": 1}], dice=[7])
    assert refusal(table, 0, "discard 5 ore") == "You have only 4 cards to discard."
    assert refusal(table, 0, "discard 2 ore 2 wool") == "That discard needs 2 wool; you have 1."


def test_cards_lost_by_lot_go_back_to_the_bank():
    table = after_roll(options={"rules": "simple"}, hands=[{}, {"ore": 11}], dice=[7])
    assert (hand(table, 1), seen(table, "bank")["ore"]) == ({"ore": 6}, 13)


def test_only_thief_and_victim_learn_which_card_was_stolen():
    table = after_roll(3, hands=[{}, {"ore": 1}], settlements=[[], ["6,6"]], dice=[7])
    events = play(table, 0, "robber 6,8 steal 1")
    assert told(events, 0) == ["You moved the robber to the brick 6.", "You stole 1 ore from Ben."]
    assert told(events, 1)[1] == "Ada stole 1 ore from you."
    assert told(events, 2)[1] == told(events)[1] == "Ada stole a card from Ben."
    assert events[1].seen_by(2).resource is None


def test_the_robber_steals_from_neither_an_empty_hand_nor_his_mover():
    table = after_roll(hands=[{"ore": 1}], settlements=[["5,9"], ["6,6"]], dice=[7])
    for victim in (0, 1, 9):
        assert "only from an opponent" in refusal(table, 0, f"robber 6,8 steal {victim}")
    assert listed(table, 0, "robber 6,8") == ["robber 6,8"]


def test_the_friendly_robber_goes_by_the_points_that_an_opponent_shows():
    table = after_roll(
        3,
        FRIENDLY,
        settlements=[["10,12"], [], ["4,12"]],
        cities=[[], ["6,6"], ["7,15"]],
        cards=[[], ["point"]],
        dice=[7],
    )
    assert "friendly robber" in refusal(table, 0, "robber 6,8")
    assert {"robber 7,17", "robber 11,11"} <= set(table.legal_moves(0))


def test_the_friendly_robber_goes_anywhere_when_no_other_field_is_left():
    settlements = [[], ["5,7", "8,6"], ["4,12", "11,9"], ["6,16", "9,15"]]
    table = after_roll(4, FRIENDLY, settlements=settlements, robber="9,5", dice=[7])
    assert table.legal_moves(0) == ["robber 7,11", "robber 9,11"]
    settlements[2][1] = "10,10"
    table = after_roll(4, FRIENDLY, settlements=settlements, dice=[7])
    assert len(table.legal_moves(0)) == 18

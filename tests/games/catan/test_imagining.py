from itertools import chain
from statistics import median

import pytest

import games
from games.catan.expert.counting import Count
from games.core.chance import Chance
from tabletop.conformance.playouts import random_move
from tests.games.catan.tables import CARD, after_roll, play


def imagined(table, seat, count=12, history=None):
    history = table.history(seat) if history is None else history
    return [games.imagine("catan", table.view(seat), n, history).state for n in range(count)]


def hands(state):
    return [player.hand for player in state.seats]


def test_the_true_hands_are_always_among_the_few_that_the_count_allows():
    table, chance = games.start("catan", 4, seed=3), Chance.from_seed(3)
    cases = []
    for step in range(900):
        table.play(*random_move(table, chance))
        if step == 600:
            table.forfeit(2)
        if step % 20 == 0 and table.state.phase != "discard":
            events, truth = table.game.read_history(table.history(0)), hands(table.state)
            deals = [deal for deal, _ in Count(4, events).deals()]
            assert truth in deals
            assert hands(imagined(table, 0, 1)[0]) in deals
            cases.append(len(deals))
            late = Count(4, events[len(events) // 2 :])
            bounds = zip(late.least, chain(*truth), late.most, strict=True)
            assert all(least <= held <= most for least, held, most in bounds)
    assert median(cases) < 10
    assert max(cases) > 1


def test_a_stolen_card_is_one_that_the_victim_held():
    table = after_roll(
        4,
        settlements=[[], ["6,6"]],
        hands=[{}, {"ore": 1, "wool": 1}, {"brick": 3}],
        cards=[["knight"]],
    )
    play(table, 0, "play knight", "robber 5,5 steal 1")
    # A position's hands are in no event, so these stand for the rolls that filled them.
    harvest = [
        {"kind": "produced", "seat": seat, "yields": [{"field": "", "resource": name, "count": n}]}
        for seat, name, n in ((1, "ore", 1), (1, "wool", 1), (2, "brick", 3))
    ]
    states = imagined(table, 3, history=harvest + table.history(3))
    assert {tuple(it.seats[0].hand) for it in states} == {(0, 0, 1, 0, 0), (0, 0, 0, 0, 1)}
    assert {tuple(it.seats[2].hand) for it in states} == {(3, 0, 0, 0, 0)}


def test_a_monopoly_tells_who_has_none_even_if_the_history_lacks_its_beginning():
    table = after_roll(
        3, hands=[{"ore": 1, "wool": 2}, {"ore": 2, "brick": 2}, {"ore": 1}], cards=[["monopoly"]]
    )
    play(table, 0, "play monopoly ore")
    assert {it.seats[0].hand[4] for it in imagined(table, 2)} == {4}


def test_whoever_accepted_an_offer_still_holds_the_card():
    table = after_roll(4, hands=[{"wool": 1}, {"ore": 1}, {"brick": 3}])
    play(table, 0, "offer 1 wool for 1 ore")
    play(table, 1, "accept 1")
    play(table, 0, "withdraw")
    assert all(hands(it) == hands(table.state) for it in imagined(table, 3))


@pytest.mark.parametrize("history", [None, []])
def test_cards_laid_face_down_are_neither_in_a_hand_nor_in_the_bank(history):
    table = after_roll(3, hands=[{"ore": 8}, {"wool": 5, "brick": 4}, {"grain": 2}], dice=[7])
    play(table, 0, "discard 4 ore")
    play(table, 1, "discard wool")
    for state in imagined(table, 2, history=history):
        assert [len(it.set_aside) for it in state.seats] == [4, 1, 0]
        assert table.game.census(state) == table.game.census(table.state)


def test_nobody_is_dealt_the_points_with_which_they_would_have_won():
    table = after_roll(options={"points": 3}, cities=[["6,6"]], cards=[["knight"] * 6])
    assert not any("point" in it.seats[0].cards for it in imagined(table, 1))


def test_a_card_just_bought_cannot_be_played_and_one_long_kept_is_likelier_a_point():
    table = after_roll(hands=[CARD], deck=["point", *["knight"] * 10], dice=[2] * 12)
    play(table, 0, "buy card")
    new = imagined(table, 1, 40)
    assert {it.new_cards for it in new} == {1}
    for turn in range(10):
        play(table, turn % 2, "end")
        play(table, 1 - turn % 2, "roll")
    old = imagined(table, 1, 40)
    points = [sum(it.seats[0].cards == ["point"] for it in states) for states in (new, old)]
    assert points[0] < 20 < points[1]

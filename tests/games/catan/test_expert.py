import pytest

import games
from games.catan.expert.situation import Situation
from games.core.analysis import Analysis
from games.core.chance import Chance
from tabletop.conformance.playouts import random_move
from tests.games.catan.tables import after_roll, before_roll, play, run

CORNERS = [["6,6", "5,13"], ["8,12", "10,6"], ["6,16", "10,16"]]
LEADER = {
    "settlements": [CORNERS[0], [], CORNERS[2]],
    "cities": [[], ["8,12", "10,6", "3,9", "11,13"]],
}


def choice(table, seat, moves=None):
    expert = games.bot("catan", "expert", seed=1)
    expert.effort = 0
    return expert.choose(table.view(seat), moves or table.legal_moves(seat), table.history(seat))


def finish_turn(table):
    while table.result is None and table.state.turn == 0:
        table.play(0, choice(table, 0, [it for it in table.legal_moves(0) if "offer" not in it]))


def test_it_finds_a_win_that_takes_a_card_the_bank_and_the_longest_road():
    table = after_roll(
        options={"points": 5},
        settlements=CORNERS[:2],
        roads=[run("6,6 6,4 7,3 8,4")],
        hands=[{"ore": 2, "wool": 4, "grain": 2}],
        cards=[["roads"]],
    )
    finish_turn(table)
    assert table.view(None)["winner"] == 0


def test_it_builds_what_it_can_pay_for():
    table = after_roll(settlements=CORNERS[:2], hands=[{"ore": 3, "grain": 2}])
    assert choice(table, 0).startswith("build city")


def test_it_keeps_a_city_through_a_discard():
    table = after_roll(settlements=CORNERS[:2], hands=[{"ore": 3, "grain": 2, "wool": 5}], dice=[7])
    for _ in range(5):
        table.play(0, choice(table, 0))
    assert table.state.seats[0].hand == [0, 0, 0, 2, 3]


def test_it_robs_the_leader():
    table = after_roll(3, **LEADER, hands=[{}, {"ore": 2}, {"ore": 2}], dice=[7])
    assert choice(table, 0).endswith("steal 1")


def test_it_asks_for_the_card_that_it_lacks_only_if_someone_holds_it():
    def wish(others):
        hands = [{"ore": 2, "grain": 2, "brick": 2}, others, others]
        return choice(after_roll(3, settlements=CORNERS, hands=hands), 0)

    assert wish({"ore": 2, "lumber": 1}).endswith(" for 1 ore")
    assert "ore" not in wish({"grain": 2}).partition(" for ")[2]


@pytest.mark.parametrize(("maker", "answer"), [(1, "decline 1"), (2, "accept 1")])
def test_it_takes_a_good_offer_but_not_from_one_who_is_about_to_win(maker, answer):
    table = before_roll(3, **LEADER, hands=[{"wool": 3, "grain": 2}, {"ore": 3}, {"ore": 3}])
    for seat in range(maker):
        play(table, seat, "roll", "end")
    play(table, maker, "roll", "offer 3 ore for 1 wool")
    assert choice(table, 0) == answer


def test_it_confirms_a_fair_counter_over_a_greedy_one_and_over_the_leaders_yes():
    hands = [{"wool": 3, "grain": 2, "ore": 2}, {"ore": 1}, {"ore": 1}]
    for counter, wanted in (("2 wool", "confirm 1 with 2"), ("3 wool 2 grain", "withdraw")):
        table = after_roll(3, **LEADER, hands=hands)
        play(table, 0, "offer 1 wool for 1 ore")
        play(table, 1, "accept 1")
        play(table, 2, f"counter 1 1 ore for {counter}")
        assert choice(table, 0) == wanted


def test_it_counters_an_open_offer_with_the_card_that_it_needs():
    hands = [{"ore": 1, "lumber": 1}, {"wool": 3, "grain": 2, "ore": 2}]
    table = after_roll(3, settlements=CORNERS, hands=hands)
    play(table, 0, "offer any for 1 wool")
    assert choice(table, 1) == "counter 1 1 wool for 1 ore"


def test_a_spectator_sees_the_leader_as_the_likely_winner():
    table = before_roll(3, **LEADER)
    analysis = Analysis(table.game, table.view(None), None, Chance.from_seed(1), effort=0.05)
    chances = [it.mean for it in analysis.chances()]
    assert sum(chances) == pytest.approx(1)
    assert chances[1] > 0.9


def test_its_own_reckoning_of_roads_and_points_agrees_with_the_rules():
    table, chance = games.start("catan", 3, seed=2), Chance.from_seed(2)
    state, built = table.state, 0
    while table.result is None and built < 45:
        seat, text = random_move(table, chance)
        move, expected = table.game.parse(state, seat, text), Situation.of(state)
        table.play(seat, text)
        if text.startswith("build road"):
            expected = expected.with_roads(seat, (move.edge,))
        elif text.startswith("build settlement"):
            expected = expected.with_settlement(seat, move.corner)
        else:
            continue
        built += 1
        assert expected == Situation.of(state)
        assert expected.points(seat) == state.points(seat)
    assert state.longest_road is not None

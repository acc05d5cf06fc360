"""What the expert does, and what it thinks of its chances."""

import pytest

import games
from games.core.analysis import Analysis
from games.core.chance import Chance
from games.gwent import GAME
from games.gwent.bot import evaluation
from games.gwent.bot.policy import Policy
from games.gwent.bot.weights import tuned
from tests.games.gwent.duel import duel, play
from tests.games.gwent.test_bots import FULL_DECKS, after_a_pass


def choice(table, effort):
    expert, seat = games.bot("gwent", "expert", seed=1), table.waiting_for()[0]
    expert.effort = effort
    return expert.choose(table.view(seat), table.legal_moves(seat), table.history(seat))


@pytest.mark.parametrize("effort", [0, 0.1])
def test_it_takes_a_round_with_the_poorest_card_that_will_do(effort):
    table = after_a_pass(["plain2", "plain5", "plain12"] + ["plain9"] * 6, ["plain4"])
    assert choice(table, effort).startswith("play plain5")


@pytest.mark.parametrize("effort", [0, 0.1])
def test_it_lets_a_round_go_that_would_cost_its_hand(effort):
    assert choice(after_a_pass(["plain7"] * 6, ["plain15", "plain15", "plain9"]), effort) == "pass"


def test_the_policy_does_not_look_at_the_others_cards():
    table, policy = games.start("gwent", 2, seed=3), Policy(tuned())
    while table.result is None:
        seat, twin = table.waiting_for()[0], table.copy().state
        GAME.scramble(twin, seat, Chance.from_seed(table.version))
        moves = [policy.moves(it, seat, Chance.from_seed(1)) for it in (table.state, twin)]
        assert moves[0] == moves[1]
        table.play(seat, str(moves[0][0]))


def test_cards_in_hand_raise_the_chance_of_winning():
    def chance(held):
        table = duel(hands=[["plain7"] * held, ["plain7"] * 4], decks=FULL_DECKS)
        play(table, "pass")
        play(table, "pass")
        return evaluation.chances(table.state, tuned())[0]

    assert chance(2) < 0.3 < chance(4) < 0.7 < chance(6)


def test_throwing_the_last_round_away_is_seen_to_cost_the_match():
    table = duel(hands=[["plain15"] * 3, ["plain1"]])
    play(table, "pass")
    play(table, "pass")
    play(table, "play plain1 melee 1")
    analysis = Analysis(GAME, table.view(0), table.history(0), Chance.from_seed(1), effort=0.05)
    assert analysis.gain("pass", instead_of="play plain15 melee 1").mean == -1

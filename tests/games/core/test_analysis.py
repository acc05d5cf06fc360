"""The search, on a bet whose odds are known."""

import pytest

from games.core.analysis import Analysis
from games.core.chance import Chance
from games.core.game import BaseState, Game
from games.core.levels import Expert
from games.core.search import Search

ODDS = {"low": 2, "even": 5, "high": 7, "also high": 7}


class State(BaseState, kw_only=True):
    secret: int
    winner: int = 0


class InOrder(Search):
    def candidates(self, legal_moves):
        return list(legal_moves)


class Bet(Game):
    """Seat 0 wins if the hidden digit is below the odds that it names."""

    name, players, state_type, search = "bet", range(2, 3), State, InOrder
    start = view = scores = legal_moves = None

    def waiting_for(self, state):
        return [0]

    def parse(self, state, seat, text):
        return text

    def apply(self, state, seat, move, chance):
        state.over, state.winner = True, int(state.secret >= ODDS[move])
        return []

    def standing(self, state, seat):
        return (seat != state.winner,)

    def imagine(self, view, history, chance):
        while True:
            yield State(players=2, rules_version=1, secret=chance.below(10))


def analysis(**limits):
    return Analysis(Bet(), {"seat": 0}, None, Chance.from_seed(1), **limits)


def test_the_search_finds_the_best_odds():
    assert analysis().best(["low", "even", "high"]) == "high"


def test_the_first_candidate_stands_against_an_equal():
    assert analysis().best(["also high", "low", "high"]) == "also high"


def test_with_no_time_the_first_candidate_stands():
    assert analysis(is_out_of_time=lambda: True).best(["low", "high"]) == "low"


def test_a_gain_comes_with_its_error():
    gain = analysis().gain("high", instead_of="even")
    assert gain.mean == pytest.approx(0.2, abs=3 * gain.error)
    assert gain.error == pytest.approx(0.4 / (Search.steps / 2) ** 0.5, rel=0.1)


def test_the_expert_keeps_to_the_moves_that_it_is_given():
    assert Expert(Bet(), Chance.from_seed(1)).choose({"seat": 0}, ["low", "even"]) == "even"

"""The review, on a race whose odds are known."""

from itertools import count
from math import comb

import msgspec
import pytest

import games
from games.core import registry
from games.core import review as reviewing
from games.core.advice import advise
from games.core.chance import Chance
from games.core.game import BaseState, Game
from games.core.records import read_record
from games.core.review_sums import sums_of
from games.core.search import Search

ODDS = {"heads": 5, "tails": 5, "slip": 0}


class State(BaseState, kw_only=True):
    tosses: int
    points: list[int]


class ToTheEnd(Search):
    steps = 1_000

    def candidates(self, legal_moves):
        return list(legal_moves)

    def play_on(self, state, seat, chance):
        return "heads"


class Race(Game):
    """Two seats call a coin in turn, for a point. Heads and tails come of different numbers, so
    luck does not cancel out between them, and the search is as noisy as it can be."""

    name, players, state_type, search = "race", range(2, 3), State, ToTheEnd
    has_secrets, scores = False, None

    def start(self, opening, chance):
        return State(players=2, rules_version=1, tosses=opening.position["tosses"], points=[0, 0])

    def waiting_for(self, state):
        return [state.tosses % 2]

    def legal_moves(self, state, seat):
        return list(ODDS)

    def apply(self, state, seat, move, chance):
        digit = chance.below(10)
        state.points[seat] += (9 - digit if move == "tails" else digit) < ODDS[move]
        state.tosses -= 1
        state.over = not state.tosses
        return []

    def standing(self, state, seat):
        return (-state.points[seat],)

    def view(self, state, seat):
        return {"tosses": state.tosses, "points": list(state.points)}

    def imagine(self, view, history, chance):
        while True:
            yield State(
                players=2, rules_version=1, tosses=view["tosses"], points=list(view["points"])
            )


@pytest.fixture(autouse=True)
def _race(monkeypatch):
    race, get = Race(), registry.get
    monkeypatch.setattr(registry, "get", lambda name: race if name == "race" else get(name))


def race(*moves, seed=1, tosses=None):
    table = games.start("race", 2, seed, position={"tosses": tosses or len(moves)})
    for move in moves:
        table.play(table.waiting_for()[0], move)
    return read_record(table.record())


def test_of_two_equal_moves_neither_is_called_a_mistake():
    records = [race(*["tails"] * tosses, seed=tosses) for tosses in range(3, 13)]
    reviews = [reviewing.review_of(record, effort=0.5) for record in records]
    confirmed = [it for review in reviews for it in review.doubts if it.is_confirmed]
    # The noise is there, and a plain threshold would have been fooled by it.
    assert any(doubt.cost > reviewing.LEAST_MISTAKE for doubt in confirmed)
    assert [review.mistakes for review in reviews] == [[]] * 10


def test_a_blunder_is_found_and_costs_what_it_should():
    [(doubt, comparison)] = reviewing.review_of(race("slip", "heads")).mistakes
    assert (doubt.number, doubt.seat, comparison.other) == (0, 0, "slip")
    assert comparison.gain == pytest.approx(0.25, abs=3 * comparison.error)


def test_the_chances_are_the_true_ones():
    review = reviewing.review_of(race(*["heads"] * 4), effort=4)
    ahead = sum(comb(4, it) for it in (3, 4)) + comb(4, 2) / 2
    assert review.chances[0] == pytest.approx([ahead / 16] * 2, abs=0.08)
    assert (list(review.chances), sum(review.chances[4])) == ([0, 1, 2, 3, 4], 1)


def test_what_a_blunder_costs_goes_to_the_rival_and_the_rest_is_luck():
    first, second = sums_of(reviewing.review_of(race("slip", "heads")))
    assert first.own_play == pytest.approx(-25, abs=5) == -second.others_play
    assert first.luck == pytest.approx(first.end - 25, abs=10) == -second.luck


def test_giving_up_is_play_and_not_luck():
    review = reviewing.review_of(race("forfeit", tosses=4))
    first, second = sums_of(review)
    assert first.own_play == -round(100 * review.chances[0][0]) == -second.others_play
    assert (first.end, second.end, review.mistakes) == (0, 100, [])


def test_a_review_that_is_stored_after_each_step_comes_out_the_same():
    record = race("slip", "tails", "slip", "heads")
    review, progress = reviewing.begin(record, 0.3), []
    while not review.is_done:
        reviewing.advance(record, review, is_time_up=lambda: True)
        review = msgspec.json.decode(msgspec.json.encode(review), type=reviewing.Review)
        progress.append(review.progress)
    assert review == reviewing.review_of(record, 0.3)
    assert progress == sorted(progress)
    assert len(set(progress)) > 5


def test_a_move_whose_playouts_outlast_the_budget_is_measured_a_few_states_at_a_time():
    record = race("slip", "heads")
    review, measured = reviewing.begin(record, 0), []
    review.screened, review.doubts = 3, [reviewing.Doubt(0, 0, 1, None)]
    while not review.is_done:
        reviewing.advance(record, review, is_time_up=lambda: True)
        measured += [len(it.trial.pairs) for it in review.doubts if it.trial]
    assert measured == list(range(0, 30, 3))
    assert review.doubts[0].comparison.other == "slip"


@pytest.mark.parametrize(("played", "is_clear"), [("slip", True), ("tails", False), (None, False)])
def test_advice_tells_a_real_gain_from_noise(played, is_clear):
    view = {"seat": 0, "tosses": 2, "points": [0, 0]}
    advice = advise(Race(), view, [], list(ODDS), Chance.from_seed(1), played)
    assert (advice.move in ("heads", "tails"), advice.is_clear()) == (True, is_clear)


def test_the_experts_own_moves_are_not_called_mistakes():
    tested = 0
    for seed in count():
        table, expert = games.start("nou", 2, seed), games.bot("nou", "expert", seed)
        expert.effort = 0.05
        while table.result is None and table.version < 30:
            [seat] = table.must_act()
            moves = table.legal_moves(seat)
            table.play(seat, expert.choose(table.view(seat), moves, table.history(seat)))
        review = reviewing.review_of(read_record(table.record()), effort=0.05)
        assert review.mistakes == []
        if (tested := tested + review.decisions) > 60:
            return

import pytest
from openskill.models import BradleyTerryFull

from lobby.ratings.skill import Entrant, Skill, lowest_mu_with, points, shifts

NEW, STRONG, WEAK = Skill(), Skill(32, 4), Skill(18, 4)


def gains(*entrants):
    return [shift.mu for shift in shifts([Entrant(*it) for it in entrants])]


def test_a_duel_is_rated_just_as_openskill_rates_it():
    model = BradleyTerryFull()
    [[expected], _] = model.rate([[model.rating(18, 4)], [model.rating(32, 4)]], ranks=[1, 2])
    got = WEAK + shifts([Entrant(WEAK, 1), Entrant(STRONG, 2)])[0]
    assert (got.mu, got.sigma) == pytest.approx((expected.mu, expected.sigma))


def test_a_draw_raises_the_weaker_player_and_lowers_the_stronger():
    weak, strong = gains((WEAK, 1), (STRONG, 1))
    assert weak > 0 > strong


def test_a_better_place_gains_more_and_a_shared_place_gains_the_same():
    first, also_first, third, last = gains((NEW, 1), (NEW, 1), (NEW, 3), (NEW, 4))
    assert first == also_first > 0 > third > last


def test_winning_at_a_table_of_ten_is_worth_three_duels():
    [duel, _] = gains((NEW, 1), (NEW, 2))
    assert gains(*((NEW, place) for place in range(1, 11)))[0] == pytest.approx(3 * duel)


def test_a_weak_player_gains_nothing_by_walking_away_beside_a_strong_one():
    assert all(gain < 0 for gain in gains((WEAK, None), (STRONG, None)))


def test_points_begin_at_1500_and_can_be_turned_back():
    assert points(NEW.mu) == 1500
    edge = lowest_mu_with(1601)
    assert (points(edge - 1e-6), points(edge + 1e-6)) == (1600, 1601)

import pytest

from lobby.accounts.guests import new_guest
from lobby.matches import frames, rulings
from lobby.matches.writing import changing
from lobby.ratings import ledger
from lobby.ratings.models import Adjustment, Rating
from lobby.ratings.skill import FIRST_MU, FIRST_SIGMA
from tests import cast
from tests.lobby.ratings.results import beat, points_of, rating_of, rule, void, walk_away


def test_a_win_raises_one_rating_and_lowers_the_other_in_that_game_alone(ada, ben):
    beat(ada, ben)
    assert points_of(ada, ben) == [1579, 1421]
    assert list(ada.ratings.values_list("game", "played")) == [("whot", 1)]


def test_a_match_is_entered_once(ada, ben):
    match_id = beat(ada, ben)
    with changing(match_id) as change:
        change.is_touched = True
    ledger.enter(*frames.read(match_id))
    assert points_of(ada, ben) == [1579, 1421]


def test_a_match_with_a_guest_or_a_bot_is_unrated(ada, ben):
    beat(ada, new_guest())
    match_id = cast.match(ada, ben, "casual")
    for who in (ada, ben):
        cast.move(match_id, who, "forfeit")
    assert frames.load(match_id).is_over
    assert not Rating.objects.exists()


def test_a_rating_settles_after_nine_duels(ada, ben):
    for number in range(9):
        assert number == 0 or rating_of(ada).is_provisional
        beat(*((ada, ben) if number % 2 else (ben, ada)))
    assert not rating_of(ada).is_provisional


def test_resigning_is_a_loss(ada, ben):
    cast.move(cast.match(ada, ben), ada, "forfeit")
    assert points_of(ada, ben) == [1421, 1579]


def test_a_bot_that_wins_for_an_absent_player_wins_them_nothing(ada, ben, wait):
    match_id = cast.match(
        ada, ben, position={**cast.SHORT_GAME, "hands": [["circle 3"], ["star 5"]]}
    )
    walk_away(match_id, ada)
    wait(seconds=1)
    assert frames.load(match_id).table.result == [1, 2]
    assert points_of(ada, ben) == [1421, 1579]


def test_when_all_but_one_leave_the_last_to_go_loses_as_much_as_the_first(ada, ben, cy):
    match_id = cast.match(ada, ben, cy)
    for who in (ben, cy):
        cast.move(match_id, who, "forfeit")
    assert points_of(ada, ben, cy) == [1612, 1388, 1388]


def test_when_all_walk_away_all_lose(ada, ben):
    match_id = cast.match(ada, ben)
    walk_away(match_id, ada, ben)
    assert frames.load(match_id).ending == "aborted"
    assert points_of(ada, ben) == [1421, 1421]


def test_a_match_that_all_walked_away_from_can_be_voided(ada, ben):
    match_id = cast.match(ada, ben)
    walk_away(match_id, ada, ben)
    void(match_id)
    assert points_of(ada, ben) == [1500, 1500]


def test_a_match_that_the_staff_abort_changes_nothing(ada, ben):
    match_id = cast.match(ada, ben)
    walk_away(match_id, ada)
    rule(match_id, rulings.abort)
    assert not Rating.objects.exists()


def test_a_declared_result_stands_even_for_one_who_walked_away(ada, ben):
    match_id = cast.match(ada, ben)
    walk_away(match_id, ada)
    rule(match_id, rulings.declare, [1, 2])
    assert points_of(ada, ben) == [1579, 1421]


def test_voiding_takes_back_one_match_and_leaves_later_ones(ada, ben, cy):
    first, second = beat(ada, ben), beat(ada, cy)
    later_gain = Adjustment.objects.get(match=second, rating__player=ada).mu_shift
    sigma, cys_points = rating_of(ada).sigma, points_of(cy)
    void(first)
    assert rating_of(ada).mu == pytest.approx(FIRST_MU + later_gain)
    assert sigma < rating_of(ada).sigma < FIRST_SIGMA
    assert points_of(ben, cy) == [1500, *cys_points]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_voiding_every_match_in_any_order_restores_the_start(ada, ben, order):
    matches = [beat(ada, ben), beat(ben, ada), beat(ada, ben)]
    for number in order:
        void(matches[number])
    rating = rating_of(ada)
    assert (rating.mu, rating.sigma, rating.played) == pytest.approx((FIRST_MU, FIRST_SIGMA, 0))
    assert not Adjustment.objects.exists()

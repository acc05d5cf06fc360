import random
from importlib import import_module
from itertools import combinations

import pytest
from django.apps import apps

from lobby.ratings import opponents
from lobby.ratings.leaderboards import leaders, standing_of
from lobby.ratings.models import Rating
from lobby.work.queue import run_due
from tests import cast
from tests.lobby.ratings.results import beat, rating_of, void


def club(size):
    return [cast.player(f"Member{number}") for number in range(size)]


def resign(winner, loser):
    match_id = cast.match(winner, loser)
    cast.move(match_id, loser, "forfeit")
    run_due()
    return match_id


def ranked():
    return [standing.rating.player for standing in leaders("whot", 100)]


@pytest.mark.parametrize(("win", "friends"), [(beat, 1), (resign, 5)])
def test_thirty_wins_over_the_same_few_reach_no_leaderboard(ada, win, friends):
    for friend in club(friends) * (30 // friends):
        win(ada, friend)

    assert not rating_of(ada).is_provisional
    assert (ranked(), standing_of(rating_of(ada)).rank) == ([], None)
    assert "play more members" in cast.client_of(ada).get("/leaderboards/whot/").text


def test_a_club_of_eight_who_all_play_each_other_fills_a_leaderboard():
    members = club(8)
    for stronger, weaker in [*combinations(members, 2)] * 2:
        resign(stronger, weaker)
    assert ranked() == members


def pairs_who_have_played():
    members = club(opponents.FEWEST_OPPONENTS)
    for one, other in zip(members[::2], members[1::2], strict=True):
        resign(one, other)
    return members


def test_wins_count_once_the_losers_have_played_others(ada):
    members = club(opponents.FEWEST_OPPONENTS)
    for member in members * 3:
        resign(ada, member)
    assert not rating_of(ada).is_provisional
    assert ranked() == []
    for one, other in combinations(members, 2):
        resign(one, other)
    assert ada in ranked()


def test_a_voided_match_counts_as_no_meeting(ada):
    *_, last = [resign(ada, member) for member in pairs_who_have_played()]
    assert rating_of(ada).has_varied_opponents
    void(last)
    assert not rating_of(ada).has_varied_opponents


def test_an_upgrade_judges_the_ratings_that_are_already_there(ada):
    for member in pairs_who_have_played():
        resign(ada, member)
    Rating.objects.update(has_varied_opponents=False)
    import_module("lobby.ratings.migrations.0002_varied_opponents").review_every_rating(apps, None)
    assert Rating.objects.get(has_varied_opponents=True).player == ada


def are_varied(*results, elsewhere=1000):
    """For player 1. Each result lists its players, the winner first."""
    seats = [
        (str(match), player, place)
        for match, players in enumerate(results)
        for place, player in enumerate(players, 1)
    ]
    met = opponents.head_to_heads(1, seats)
    return opponents.are_varied(met, dict.fromkeys(met, elsewhere))


def wins_over_friends(*counts):
    return [(1, friend) for friend, count in enumerate(counts, 2) for _ in range(count)]


@pytest.mark.parametrize("elsewhere", [0, 5, 1000])
@pytest.mark.parametrize("wins", [(7, 7, 7, 7, 1, 1), (20, 3, 3, 3, 3, 3), (30, 30, 30, 30, 30, 1)])
def test_a_few_token_opponents_cover_no_wins_over_friends(wins, elsewhere):
    assert not are_varied(*wins_over_friends(*wins), elsewhere=elsewhere)


@pytest.mark.parametrize(("elsewhere", "is_ranked"), [(0, False), (5, False), (30, True)])
def test_even_wins_count_only_over_those_who_play_others_too(elsewhere, is_ranked):
    assert are_varied(*wins_over_friends(*[30] * 6), elsewhere=elsewhere) == is_ranked


def test_a_few_matches_with_strangers_do_not_cover_wins_over_a_friend():
    strangers = [(1, other) for other in range(3, 13)]
    assert are_varied(*strangers)
    assert not are_varied(*strangers, *[(1, 2)] * 30)


def test_nor_do_they_cover_wins_at_one_table_of_friends():
    assert not are_varied(*[(1, 2, 3, 4, 5)] * 30, *[(1, other) for other in range(6, 13)])


def test_a_long_and_even_rivalry_keeps_nobody_off():
    assert are_varied(*[(1, 2), (2, 1)] * 80, *[(1, other) for other in range(3, 8)])


@pytest.mark.parametrize("size", [2, 4])
def test_a_clubs_champion_is_ranked_though_the_tables_are_drawn_by_lot(size):
    chance = random.Random(1)
    for _ in range(50):
        tables = [[1, *chance.sample(range(2, 9), size - 1)] for _ in range(40)]
        # The champion comes first in nine matches of ten, and else last.
        assert are_varied(*(it if chance.random() < 0.9 else it[::-1] for it in tables))

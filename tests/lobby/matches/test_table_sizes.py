"""Options whose usual value follows the number of players."""

import pytest

import games
from lobby.matches import rated, seating, sizes
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.tables.rulebook import house_rules

CATAN = games.get("catan")


def test_a_table_for_six_that_two_start_is_rated_and_on_the_standard_island(ada, ben):
    table = open_table(ada, Plan(game="catan", players=6, rated=True)).id
    seating.join(table, ben)
    seating.start_early(table, ada)
    match = Match.objects.get(pk=table)
    assert (match.options["island"], match.is_rated) == ("standard", True)


def test_options_stored_before_a_game_gained_more_are_still_its_preset():
    stored = {"rules": "simple", "points": 7, "board": "random", "friendly_robber": False}
    assert rated.is_rated(Match(game="catan", size=4, options=stored), [])
    assert house_rules(CATAN, stored, 4) == ["Simple"]


def test_options_limit_the_sizes():
    assert sizes.sizes_for(CATAN, {"rules": "simple"}) == [2, 3, 4]


@pytest.mark.parametrize(("size", "kept"), [(6, None), (4, "large")])
def test_only_an_island_that_was_chosen_is_kept_for_another_size(size, kept):
    played = CATAN.check_options({"island": "large"}, size)
    assert sizes.for_any_size(CATAN, played, size) == {**played, "island": kept}

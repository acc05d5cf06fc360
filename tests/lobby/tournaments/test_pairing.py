from dataclasses import replace
from itertools import combinations

from lobby.tournaments import pairing
from lobby.tournaments.pairing import Draw, Format, Round, Table


def draw_of(format_, count, **fields):
    return Draw(format=format_, entrants=range(1, count + 1), **fields)


def ranked(*players):
    return Table(players, {player: place for place, player in enumerate(players, 1)})


def drawn(*players):
    return Table(players, dict.fromkeys(players, 1))


def after(draw, *tables, byes=()):
    return replace(draw, played=[*draw.played, Round(tables, byes)])


def favourites_win(draw):
    round_ = pairing.next_round(draw)
    return after(draw, *(ranked(*sorted(it.players)) for it in round_.tables), byes=round_.byes)


def groups(draw):
    return [sorted(table.players) for table in pairing.next_round(draw).tables]


def places(draw):
    return [(row.player, row.place) for row in pairing.standings(draw)]


def test_a_place_is_worth_the_share_of_the_others_that_it_beats():
    table = Table((1, 2, 3, 4, 5), {1: 1, 2: 2, 3: 2, 4: 4}, absent=frozenset({5}))
    assert pairing.table_points(table) == {1: 1, 2: 0.625, 3: 0.625, 4: 0.25, 5: 0}


def test_nobody_scores_where_nobody_came():
    assert pairing.table_points(Table((1, 2), {}, frozenset({1, 2}))) == {}


def test_a_swiss_opens_with_the_upper_half_against_the_lower_and_a_bye_for_the_last():
    draw = draw_of(Format.SWISS, 7, rounds=3)
    assert groups(draw) == [[1, 4], [2, 5], [3, 6]]
    assert pairing.next_round(draw).byes == (7,)


def test_in_a_swiss_winners_meet_winners():
    draw = favourites_win(draw_of(Format.SWISS, 8, rounds=3))
    assert [max(group) <= 4 or min(group) > 4 for group in groups(draw)] == [True] * 4


def test_nine_at_tables_of_four_sit_in_threes():
    draw = draw_of(Format.SWISS, 9, rounds=1, table_size=4)
    assert groups(draw) == [[1, 4, 7], [2, 5, 8], [3, 6, 9]]


def test_a_field_that_is_paired_in_sections_has_no_repeats():
    draw = draw_of(Format.SWISS, 67, rounds=6)
    for _ in range(6):
        draw = favourites_win(draw)
    assert max(max(met.values()) for met in draw.meetings.values()) == 1
    assert sorted(draw.byes.values()) == [1] * 6


def test_stronger_opponents_break_a_tie_in_a_swiss():
    draw = after(draw_of(Format.SWISS, 4, rounds=2), ranked(1, 3), ranked(2, 4))
    draw = after(draw, ranked(3, 4), byes=(1,))
    rows = pairing.standings(draw)
    assert [(row.player, row.points, row.tie_breaks) for row in rows] == [
        (1, 2, (1, 1)),
        (3, 1, (2, 0)),
        (2, 1, (0, 0)),
        (4, 0, (2, 0)),
    ]


def test_equals_share_a_place():
    draw = after(draw_of(Format.SERIES, 3, table_size=3), Table((1, 2, 3), {1: 3, 2: 1, 3: 1}))
    assert places(draw) == [(2, 1), (3, 1), (1, 3)]


def test_a_league_of_sixteen_in_fours_brings_all_together():
    draw = draw_of(Format.LEAGUE, 16, table_size=4)
    while pairing.next_round(draw):
        draw = favourites_win(draw)
    assert all(draw.have_met(*pair) for pair in combinations(draw.entrants, 2))
    assert len(draw.played) <= 8


def test_the_bracket_keeps_the_best_seeds_apart_until_the_end():
    draw = draw_of(Format.KNOCKOUT, 8)
    assert groups(draw) == [[1, 8], [4, 5], [2, 7], [3, 6]]
    draw = after(draw, ranked(8, 1), ranked(4, 5), ranked(2, 7), ranked(3, 6))
    assert groups(draw) == [[4, 8], [2, 3]]
    draw = favourites_win(favourites_win(draw))
    assert pairing.next_round(draw) is None
    assert places(draw) == [(2, 1), (4, 2), (3, 3), (8, 3), (1, 5), (5, 5), (6, 5), (7, 5)]


def test_the_best_seeds_have_the_byes_of_a_knock_out():
    assert pairing.next_round(draw_of(Format.KNOCKOUT, 6)).byes == (1, 2)


def test_the_bracket_parts_those_who_block_each_other_and_then_goes_on_as_drawn():
    draw = draw_of(Format.KNOCKOUT, 8, blocks=frozenset({frozenset({1, 8})}))
    assert groups(draw) == [[1, 5], [4, 8], [2, 7], [3, 6]]
    draw = after(draw, ranked(5, 1), ranked(8, 4), ranked(2, 7), ranked(3, 6))
    assert groups(draw) == [[5, 8], [2, 3]]


def test_a_drawn_knock_out_match_is_played_again_with_the_other_beginning():
    draw = after(draw_of(Format.KNOCKOUT, 4), drawn(1, 4), Table((2, 3)))
    assert pairing.replays(draw) == (Table((4, 1)),)
    assert pairing.replays(after(replace(draw, played=[]), drawn(1, 4), Table((4, 1)))) == ()


def test_after_three_draws_the_better_seed_goes_on():
    draw = after(draw_of(Format.KNOCKOUT, 2), drawn(2, 1), drawn(1, 2), drawn(2, 1))
    assert pairing.replays(draw) == ()
    assert places(draw) == [(1, 1), (2, 2)]


def test_only_those_who_tie_for_the_last_place_that_goes_on_play_again():
    start = draw_of(Format.KNOCKOUT, 8, table_size=4)
    tables = Table((1, 4, 5, 8), {1: 1, 4: 2, 5: 2, 8: 4}), ranked(2, 3, 6, 7)
    assert [set(table.players) for table in pairing.replays(after(start, *tables))] == [{4, 5}]
    assert groups(after(start, *tables, ranked(5, 4))) == [[1, 2, 3, 5]]


def test_a_replayed_final_decides_first_and_second():
    final = Table((1, 2, 3, 4), {1: 1, 2: 1, 3: 3, 4: 4})
    draw = after(draw_of(Format.KNOCKOUT, 4, table_size=4), final, ranked(2, 1))
    assert places(draw) == [(2, 1), (1, 2), (3, 3), (4, 4)]


def test_voiding_an_earlier_match_does_not_change_who_is_still_in():
    draw = after(draw_of(Format.KNOCKOUT, 4), Table((1, 4), {}), ranked(2, 3))
    draw = after(draw, ranked(4, 2))
    assert pairing.replays(draw) == ()
    assert places(draw) == [(4, 1), (2, 2), (1, 3), (3, 3)]

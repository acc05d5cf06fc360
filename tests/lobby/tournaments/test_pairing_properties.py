"""Whole tournaments through the pure pairing code, with ties, absences and withdrawals."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from lobby.tournaments import pairing
from lobby.tournaments.pairing import Draw, Format, Round, Table

TOURNAMENTS = 600  # Of each format.


def random_draw(format_, chance):
    size = chance.choice([2, 2, 3, 4])
    count = chance.randint(2, size if format_ == Format.SERIES else 9)
    entrants = chance.sample(range(100), count)
    pairs = [frozenset(pair) for pair in combinations(entrants, 2)]
    return Draw(
        format=format_,
        entrants=entrants,
        table_size=size,
        smallest_table=chance.choice([2, 2, 2, min(size, 3)]),
        rounds=chance.randint(1, 5),
        blocks=frozenset(pair for pair in pairs if chance.random() < 0.05),
    )


def with_result(table, chance, mishaps):
    absent = frozenset(it for it in table.players if chance.random() < mishaps)
    present = [it for it in table.players if it not in absent]
    is_void = chance.random() < mishaps
    places = {} if is_void else {it: chance.randint(1, 4) for it in present}
    return Table(table.players, places, absent)


def rounds_of(format_, seed):
    """Each draw with the round that was made from it, and at the end the draw with None."""
    chance = Random(seed)
    draw, mishaps = random_draw(format_, chance), chance.choice([0, 0.05])
    while round_ := pairing.next_round(draw):
        yield draw, round_
        assert len(draw.played) < 30, seed
        earlier, tables, new = draw.played, (), round_.tables
        while new:
            tables += tuple(with_result(table, chance, mishaps) for table in new)
            draw = replace(draw, played=[*earlier, Round(tables, round_.byes)])
            new = pairing.replays(draw)
        back = {it for it in draw.out if chance.random() < 0.3}
        gone = {it for it in draw.entrants if chance.random() < mishaps}
        absent = {it for table in tables for it in table.absent}
        draw = replace(draw, out=(draw.out - back) | gone | absent)
        if format_ == Format.SWISS and chance.random() < mishaps:
            draw = replace(draw, entrants=[*draw.entrants, 100 + len(earlier)])
    yield draw, None


def can_avoid(players, sizes, is_bad):
    """By trying every way."""
    if not sizes:
        return True
    for size in set(sizes):
        later = list(sizes)
        later.remove(size)
        for others in combinations(players[1:], size - 1):
            table = players[0], *others
            rest = [it for it in players if it not in table]
            if not has(is_bad, [table]) and can_avoid(rest, later, is_bad):
                return True
    return False


def has(is_bad, groups):
    return any(is_bad(*pair) for group in groups for pair in combinations(group, 2))


def check_tables(draw, round_):
    seated = [it for table in round_.tables for it in table.players]
    sizes = [len(table.players) for table in round_.tables]
    assert len(seated) + len(round_.byes) == len(round_.players)
    assert draw.smallest_table <= min(sizes) <= max(sizes) <= min(draw.table_size, min(sizes) + 1)
    assert round_.players <= set(draw.active)
    if draw.format != Format.KNOCKOUT:
        assert round_.players == set(draw.active)
    if draw.smallest_table == 2 < draw.table_size:
        assert not round_.byes


def check_standings(draw):
    rows = pairing.standings(draw)
    assert sorted(row.player for row in rows) == sorted(draw.entrants)
    assert all(row.place <= number for number, row in enumerate(rows, 1))
    assert [row.place for row in rows] == sorted(row.place for row in rows)
    if draw.format != Format.KNOCKOUT:
        assert [row.points for row in rows] == sorted((row.points for row in rows), reverse=True)
    if all(table.places and not table.absent for table in draw.tables()):
        at_stake = sum(len(table.players) / 2 for table in draw.tables()) + draw.byes.total()
        assert sum(row.points for row in rows) == pytest.approx(at_stake, abs=1e-4)


def check_first_seats(draw, round_):
    owed = Counter()
    for table in draw.tables():
        owed.update({it: 12 // len(table.players) for it in table.players})
        owed[table.players[0]] -= 12
    for table in round_.tables:
        assert owed[table.players[0]] == max(owed[it] for it in table.players)


def check_swiss(draw, round_):
    groups = [table.players for table in round_.tables]
    sizes = [len(group) for group in groups]
    ranked = [row.player for row in pairing.standings(draw) if row.player not in draw.out]
    queue = sorted(ranked, key=lambda it: (draw.byes[it], -ranked.index(it)))
    fresh = (
        byes
        for byes in combinations(queue, len(round_.byes))
        if can_avoid([it for it in ranked if it not in byes], sizes, draw.have_met)
    )
    if (byes := next(fresh, None)) is not None:
        assert not has(draw.have_met, groups)
        assert round_.byes == byes
    if has(draw.are_blocked, groups):
        seated = [it for group in groups for it in group]
        assert not can_avoid(seated, sizes, lambda *it: draw.have_met(*it) or draw.are_blocked(*it))


def test_a_swiss_keeps_its_rules():
    for seed in range(TOURNAMENTS):
        for draw, round_ in rounds_of(Format.SWISS, seed):
            if round_:
                check_tables(draw, round_)
                check_first_seats(draw, round_)
                check_swiss(draw, round_)
        check_standings(draw)
        assert len(draw.played) == draw.rounds or len(draw.active) < draw.smallest_table


def test_in_a_league_everybody_meets_everybody():
    for seed in range(TOURNAMENTS):
        ever_out = set()
        for draw, round_ in rounds_of(Format.LEAGUE, seed):
            ever_out |= draw.out
            if round_:
                check_tables(draw, round_)
                groups = [table.players for table in round_.tables]
                if has(draw.have_met, groups) and not round_.byes:
                    assert not can_avoid(draw.active, list(map(len, groups)), draw.have_met)
        check_standings(draw)
        stayed = [it for it in draw.entrants if it not in ever_out]
        if len(stayed) >= draw.smallest_table:
            assert all(draw.have_met(*pair) for pair in combinations(stayed, 2)), seed
        if draw.table_size == 2:
            assert all(max(met.values(), default=1) == 1 for met in draw.meetings.values())
        if draw.table_size == 2 and not ever_out:
            firsts = Counter(table.players[0] for table in draw.tables())
            assert max(firsts.values()) - min(firsts[it] for it in stayed) <= 1
            assert {draw.byes[it] for it in stayed} == {len(stayed) % 2}
            assert len(draw.played) == pairing.expected_rounds(draw)


def test_in_a_knock_out_only_the_best_of_a_table_go_on():
    for seed in range(TOURNAMENTS):
        ever_out = set()
        for draw, round_ in rounds_of(Format.KNOCKOUT, seed):
            ever_out |= draw.out
            if round_:
                check_tables(draw, round_)
                check_first_seats(draw, round_)
            if round_ and draw.played:
                last = draw.played[-1]
                assert round_.players < last.players
                for tie in pairing.ties_of(draw, last):
                    first = tie.tables[0]
                    assert round_.players.isdisjoint(first.absent)
                    for on in round_.players & set(first.places):
                        ahead = {it for it in first.places if first.places[it] < first.places[on]}
                        assert ahead <= set(tie.through)
        check_standings(draw)
        if not ever_out and draw.smallest_table == 2:
            assert [row.place for row in pairing.standings(draw)].count(1) == 1, seed
            assert len(draw.played) == pairing.expected_rounds(draw)


def test_a_series_keeps_its_company_and_passes_the_first_seat_round():
    for seed in range(TOURNAMENTS):
        for draw, round_ in rounds_of(Format.SERIES, seed):
            if round_:
                assert len(round_.tables) == 1
                check_tables(draw, round_)
                check_first_seats(draw, round_)
        check_standings(draw)
        assert len(draw.played) == draw.rounds or len(draw.active) < draw.smallest_table

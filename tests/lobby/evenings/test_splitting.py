from itertools import combinations
from random import Random

import pytest

from lobby.evenings.splitting import split, table_sizes

ANY = range(2, 7)


@pytest.mark.parametrize(
    ("people", "wanted", "allowed", "sizes"),
    [
        (9, 4, ANY, [3, 3, 3]),
        (10, 4, ANY, [4, 3, 3]),
        (11, 4, ANY, [4, 4, 3]),
        (5, 4, ANY, [3, 2]),
        (5, 2, ANY, [3, 2]),
        (7, 3, range(3, 5), [4, 3]),
        (5, 4, range(3, 5), [3, 2]),
        (3, 2, range(2, 3), [2, 1]),
    ],
)
def test_tables_are_even_and_too_small_only_where_nothing_else_fits(people, wanted, allowed, sizes):
    assert table_sizes(people, wanted, allowed) == sizes


def test_everyone_is_seated_once_and_no_block_shares_a_table():
    for seed in range(30):
        chance = Random(seed)
        people = list(range(chance.randint(9, 40)))
        blocks = [tuple(chance.sample(people, 2)) for _ in range(4)]
        tables = split(people, 4, ANY, blocks=blocks, chance=chance)
        assert sorted(it for table in tables for it in table) == people
        assert not any({*block} <= {*table} for block in blocks for table in tables)


def test_one_who_blocks_everybody_waits_and_costs_the_others_nothing():
    tables = split(range(8), 4, ANY, blocks=[(0, it) for it in range(1, 8)], chance=Random(1))
    assert sorted(it for table in tables for it in table) == list(range(1, 8))
    assert sorted(map(len, tables)) == [3, 4]


def test_a_new_mix_brings_new_company():
    earlier = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    tables = split(range(9), 3, ANY, earlier=earlier, chance=Random(1))
    assert all(a // 3 != b // 3 for table in tables for a, b in combinations(table, 2))

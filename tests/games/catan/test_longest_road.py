import random

import pytest

from games.catan.islands import STANDARD
from tests.games.catan.tables import (
    ROAD,
    SETTLEMENT,
    after_roll,
    before_roll,
    play,
    run,
    seen,
    told,
)

RING = run("6,6 7,7 7,9 6,10 5,9 5,7 6,6")
NORTH = "3,7 4,6 5,7 6,6 7,7 8,6 9,7 10,6"
MIDDLE = "3,13 4,12 5,13 6,12 7,13 8,12 9,13 10,12"
SOUTH = "4,18 5,19 6,18 7,19 8,18 9,19 10,18 10,16"
EDGES = [tuple(name.split()) for name in STANDARD.edge_names]


@pytest.mark.parametrize(
    ("roads", "own", "opponents", "length"),
    [
        pytest.param(RING, [], [], 6, id="ring"),
        pytest.param(RING, [], ["6,6"], 6, id="ring that starts and ends at an opponent"),
        pytest.param(RING, [], ["6,6", "6,10"], 3, id="ring cut twice"),
        pytest.param(RING + run("6,6 6,4") + run("6,10 6,12"), [], [], 7, id="ring, two tails"),
        pytest.param(RING + run("7,7 8,6 9,7 9,9 8,10 7,9"), [], [], 11, id="two joined rings"),
        pytest.param(run("4,6 5,7 6,6 7,7 8,6") + run("6,6 6,4 7,3"), [], [], 4, id="fork"),
        pytest.param(run(NORTH)[:2] + run(SOUTH)[:3], [], [], 3, id="separate runs"),
        pytest.param(run(NORTH), ["6,6"], [], 7, id="through one's own building"),
        pytest.param(run(NORTH), [], ["6,6"], 4, id="cut by an opponent"),
        pytest.param(run(NORTH), [], ["3,7", "10,6"], 7, id="between two opponents"),
    ],
)
def test_a_run_is_measured(roads, own, opponents, length):
    table = before_roll(roads=[roads], settlements=[own, opponents])
    assert seen(table, "road_lengths")[0] == length


def brute_force(roads, blocked):
    """Grow every run by one road at a time, until none can grow."""
    steps = [step for a, b in roads for step in ((a, b), (b, a))]
    runs, length = [[step] for step in steps], 0
    while runs:
        length += 1
        runs = [
            [*walk, (a, b)]
            for walk in runs
            for a, b in steps
            if a == walk[-1][1] and a not in blocked and (a, b) not in walk and (b, a) not in walk
        ]
    return length


def random_position(rng):
    free, networks = EDGES.copy(), []
    for _ in range(3):
        roads = []
        for _ in range(rng.randint(4, 15)):
            ends = {corner for road in roads for corner in road}
            # Roads that close a gap count twice, which makes rings common.
            touching = [edge for edge in free for corner in edge if corner in ends]
            roads.append(rng.choice(touching if touching and rng.random() < 0.93 else free))
            free.remove(roads[-1])
        networks.append(roads)
    built = []
    for corner in rng.sample(STANDARD.corner_names, rng.randint(0, 15)):
        if not any((corner, other) in EDGES or (other, corner) in EDGES for other in built):
            built.append(corner)
    return networks, [built[seat::3] for seat in range(3)]


def counted_by_brute_force(view):
    buildings = [a + b for a, b in zip(view["settlements"], view["cities"], strict=True)]
    everyones = {corner for corners in buildings for corner in corners}
    return [
        brute_force([road.split() for road in roads], everyones - set(own))
        for roads, own in zip(view["roads"], buildings, strict=True)
    ]


def test_lengths_match_a_brute_force_count_on_random_positions_and_after_building_on_them():
    rng = random.Random(7)
    for _ in range(200):
        networks, settlements = random_position(rng)
        roads = [[" ".join(road) for road in network] for network in networks]
        hands = [dict.fromkeys(SETTLEMENT, 3)]
        table = after_roll(3, {"points": 15}, roads=roads, settlements=settlements, hands=hands)
        assert seen(table, "road_lengths") == counted_by_brute_force(table.view(None))
        while builds := [move for move in table.legal_moves(0) if move.startswith("build")]:
            table.play(0, rng.choice(builds))
        assert seen(table, "road_lengths") == counted_by_brute_force(table.view(None))


def test_the_fifth_road_earns_the_award():
    table = after_roll(hands=[{"brick": 2, "lumber": 2}], roads=[run(NORTH)[:3]])
    play(table, 0, "build road 6,6 7,7")
    assert seen(table, "longest_road") is None
    events = play(table, 0, "build road 7,7 8,6")
    assert told(events)[-1] == "Ada took the longest road, with 5 roads."
    assert seen(table, "points") == [2, 0]


@pytest.mark.parametrize(("theirs", "holder"), [(6, 1), (5, 0)])
def test_only_a_longer_run_takes_the_award(theirs, holder):
    table = after_roll(hands=[ROAD], roads=[run(NORTH)[:5], run(SOUTH)[:theirs]], longest_road=1)
    play(table, 0, "build road 8,6 9,7")
    assert seen(table, "longest_road") == holder


def cut_to_five(third, fourth):
    """Seat 0 cuts the holder's run of seven."""
    roads = [run("5,7 5,9"), run(NORTH), run(MIDDLE)[:third], run(SOUTH)[:fourth]]
    table = after_roll(4, hands=[{**SETTLEMENT}], roads=roads, longest_road=1)
    play(table, 0, "build settlement 5,7")
    assert seen(table, "road_lengths") == [1, 5, third, fourth]
    return table


@pytest.mark.parametrize(
    ("third", "fourth", "holder"),
    [
        pytest.param(4, 0, 1, id="still the longest"),
        pytest.param(5, 5, 1, id="tied for longest"),
        pytest.param(5, 6, 3, id="one other is longest"),
        pytest.param(6, 6, None, id="two others are tied"),
    ],
)
def test_after_a_cut_the_award_goes_where_the_rules_say(third, fourth, holder):
    assert seen(cut_to_five(third, fourth), "longest_road") == holder


def test_an_award_set_aside_for_a_tie_goes_to_whoever_breaks_it():
    table = after_roll(3, hands=[ROAD], roads=[run(NORTH)[:5], run(MIDDLE)[:5], run(SOUTH)[:5]])
    play(table, 0, "build road 8,6 9,7")
    assert seen(table, "longest_road") == 0


def test_cutting_one_of_two_tied_runs_gives_the_award_to_the_other():
    roads = [run("5,7 5,9"), run(NORTH)[:6], run(SOUTH)[:6]]
    table = after_roll(3, hands=[SETTLEMENT], roads=roads)
    play(table, 0, "build settlement 5,7")
    assert seen(table, "longest_road") == 2

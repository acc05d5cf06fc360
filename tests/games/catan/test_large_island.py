"""The large island, and the paired turns of five and six players."""

from collections import Counter

import pytest

import games
from games.catan import GAME, layout
from games.catan.islands import LARGE
from games.core.chance import Chance
from tests.games.catan.tables import (
    CARD,
    CITY,
    ROAD,
    after_roll,
    before_roll,
    listed,
    play,
    refusal,
    seen,
    told,
)


def pass_turn(table):
    (seat,) = table.waiting_for()
    return play(table, seat, *(["end"] if seen(table, "rolled") else ["roll", "end"]))


def turns(table, count):
    """Who plays the next turns, with a p for a paired one."""
    found = []
    for _ in range(count):
        found.append(f"{seen(table, 'turn')}{'p' * seen(table, 'paired')}")
        pass_turn(table)
    return " ".join(found)


@pytest.mark.parametrize("board", ["fixed", *["random"] * 12])
def test_the_large_island_has_its_parts_and_no_6_or_8_beside_another(board, request):
    table = games.start("catan", 6, request.node.name, {"board": board})
    view, fields = table.view(None), seen(table, "fields")
    assert (view["island"], len(LARGE.corners), len(LARGE.edges)) == ("large", 80, 109)
    assert Counter(it["resource"] for it in fields) == Counter(
        lumber=6, wool=6, grain=6, brick=5, ore=5, desert=2
    )
    numbers = {None: 2, 2: 2, 12: 2, **dict.fromkeys((3, 4, 5, 6, 8, 9, 10, 11), 3)}
    assert Counter(it["number"] for it in fields) == numbers
    assert view["robber"] == next(it["at"] for it in fields if it["resource"] == "desert")
    assert Counter(it["resource"] for it in view["harbours"]) == Counter(
        any=5, wool=2, brick=1, lumber=1, grain=1, ore=1
    )
    assert set(view["bank"].values()) == {24}
    assert Counter(table.state.deck) == Counter(knight=20, point=5, roads=3, plenty=3, monopoly=3)
    for around in LARGE.corner_fields:
        assert sum(fields[it]["number"] in (6, 8) for it in around) < 2


def test_each_harbour_lies_on_the_coast_and_has_its_corners_to_itself():
    ends = [LARGE.edge_ends[edge] for edge in LARGE.harbour_edges]
    assert len({corner for pair in ends for corner in pair}) == 22
    assert all(len({*LARGE.corner_fields[a]} & {*LARGE.corner_fields[b]}) == 1 for a, b in ends)


def test_a_shuffle_that_never_parts_the_6s_and_8s_ends_in_the_fixed_fields():
    class Unlucky(Chance):
        def shuffle(self, items):
            items.sort(key=lambda item: item not in (6, 8))

    board = layout.empty_board(LARGE, 6, classic=True, shuffled_by=Unlucky(b""))
    assert (board.resources, board.numbers) == (LARGE.fixed_resources, LARGE.fixed_numbers)


def test_the_island_follows_the_number_of_players_unless_it_is_chosen():
    islands = [GAME.check_options({}, players)["island"] for players in GAME.players]
    assert islands == ["standard"] * 3 + ["large"] * 2
    assert turns(before_roll(4, {"island": "large"}), 5) == "0 1 2 3 0"
    with pytest.raises(games.SetupError, match="5 need the large one"):
        games.start("catan", 5, options={"island": "standard"})
    with pytest.raises(games.SetupError, match="6 need the classic rules"):
        games.start("catan", 6, options={"rules": "simple"})


def test_places_and_limits_are_those_of_the_tables_own_island():
    position = {"settlements": [["7,25"]], "hands": [{**CITY, "wool": 24}], "knights": [20]}
    table = after_roll(5, **position)
    play(table, 0, "build city 7,25", "offer 24 wool for 1 ore")
    assert "no corner at 7,25" in refusal(after_roll(), 0, "build city 7,25")
    with pytest.raises(games.SetupError, match="at most 14 cards"):
        before_roll(knights=[15])


@pytest.mark.parametrize(
    ("players", "leavers", "order"),
    [
        (6, [], "0 3p 1 4p 2 5p 3 0p 4 1p 5 2p 0"),
        (5, [], "0 3p 1 4p 2 0p 3 1p 4 2p 0"),
        (6, [2], "0 4p 1 5p 3 0p 4 1p 5 3p 0"),
        (6, [0], "3p 1 4p 2 5p 3 1p"),
        (6, [2, 3], "0 1 4 5 0"),
        (5, [0], "1 2 3 4 1"),
    ],
)
def test_the_third_to_the_rollers_left_has_a_paired_turn_while_five_remain(players, leavers, order):
    table = before_roll(players)
    for seat in leavers:
        table.forfeit(seat)
    assert turns(table, len(order.split())) == order


@pytest.mark.parametrize(
    ("players", "leaver", "order"), [(6, 3, "1 5p"), (6, 1, "3p 2 5p"), (5, 4, "3p 1 2 3")]
)
def test_leaving_during_a_paired_turn(players, leaver, order):
    table = before_roll(players)
    pass_turn(table)
    table.forfeit(leaver)
    assert turns(table, len(order.split())) == order


def test_a_paired_turn_has_the_bank_but_no_roll_and_no_offer():
    table = before_roll(5, hands=[{}, {}, {}, {"wool": 4}])
    assert told(pass_turn(table), reader=3)[-1] == "Your paired turn began."
    assert (seen(table, "roller"), seen(table, "offers_left")) == (0, 0)
    assert not listed(table, 3, "offer")
    assert "no roll in a paired turn" in refusal(table, 3, "roll")
    assert "not with players" in refusal(table, 3, "offer 1 wool for 1 ore")
    assert GAME.forced_move(table.typed_view(3), table.legal_moves(3)) is None
    play(table, 3, "bank wool for ore")
    assert GAME.forced_move(table.typed_view(3), table.legal_moves(3)) == "end"


def test_a_card_waits_for_its_buyers_next_turn_of_either_kind():
    table = after_roll(5, hands=[CARD, {}, {}, CARD], deck=["knight", "plenty"])
    play(table, 0, "buy card", "end")
    play(table, 3, "buy card")
    assert "in which it was bought" in refusal(table, 3, "play plenty ore ore")
    assert turns(table, 4) == "3p 1 4p 2"
    play(table, 0, "play knight", "robber 5,5")
    assert table.legal_moves(0) == ["end"]
    play(table, 0, "end")
    play(table, 3, "play plenty ore ore", "roll")


@pytest.mark.parametrize("at_once", [True, False])
def test_a_paired_turn_can_win_at_its_start_too(at_once):
    table = before_roll(
        5,
        {"points": 3},
        settlements=[[], [], [], ["6,6", "7,25"]],
        cards=[[], [], [], ["point"] * at_once],
        hands=[{}, {}, {}, CITY],
    )
    assert table.result is None
    pass_turn(table)
    if not at_once:
        play(table, 3, "build city 6,6")
    assert seen(table, "winner") == 3


@pytest.mark.parametrize(("builds", "rolls"), [(False, 250), (True, 251)])
def test_fifty_idle_rounds_count_rolls_and_begin_anew_with_a_paired_build(builds, rolls):
    table = before_roll(
        5, settlements=[[], [], [], ["6,6"]], hands=[{}, {}, {}, ROAD], dice=[2] * 260
    )
    pass_turn(table)
    if builds:
        play(table, 3, "build road 6,6 7,7")
    while table.result is None:
        pass_turn(table)
    assert sum(seen(table, "rolls").values()) == rolls


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_bot_builds_in_its_paired_turn(level):
    table = before_roll(6, settlements=[[], [], [], ["7,21"]], hands=[{}, {}, {}, CITY])
    pass_turn(table)
    bot = games.bot("catan", level, 1)
    assert bot.choose(table.view(3), table.legal_moves(3)) == "build city 7,21"

"""With the market empty, a last card that cannot finish can be laid and drawn again for ever."""

import pytest

from tests.games.shedding import bot_move, set_table

RIVAL = "square 10, square 11, star 3"


def table(card, top, rivals=2, pile="", draw="", **options):
    hands, options = [card, *[RIVAL] * rivals], {"finish_on_special": False, **options}
    return set_table("whot", hands, options, top=top, pile=pile, draw=draw)


ENDLESS = [
    {"card": "square 1", "top": "square 14"},
    {"card": "square 14", "top": "circle 14"},
    {"card": "square 1", "top": "circle 1", "pile": "star 1", "hold_on_any": True},
    {"card": "star 8", "top": "circle 8", "rivals": 1},
    {"card": "star 2", "top": "star 5", "rivals": 1, "defend": False},
]


@pytest.mark.parametrize("position", ENDLESS)
@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_a_bot_goes_to_market_where_it_would_keep_the_turn_for_ever(position, level):
    endless = table(**position)
    assert bot_move(endless, level) == "market"
    for _ in range(20):
        [seat] = endless.waiting_for()
        move = endless.legal_moves(seat)[0]
        assert (move == "market") == (seat != 0)
        endless.play(seat, move)


@pytest.mark.parametrize(
    "position",
    [
        {"card": "square 1", "top": "square 14", "finish_on_special": True},
        {"card": "square 1", "top": "square 14", "draw": "cross 3"},
        {"card": "square 1", "top": "square 14", "pile": "cross 3"},
        {"card": "square 1", "top": "square 14", "again_after_market": False},
        {"card": "square 1", "top": "circle 1"},
        {"card": "star 8", "top": "circle 8"},
        {"card": "star 2", "top": "star 5", "rivals": 1},
    ],
)
def test_it_lays_the_card_wherever_the_run_can_end(position):
    assert bot_move(table(**position)) == f"play {position['card']}"

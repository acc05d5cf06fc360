import pytest

import games
from games.catan.board import pips
from games.catan.events.building import Built, CardBought, PlentyTaken
from games.catan.events.dice import Produced
from lobby.boards.catan.statistics import count_cards
from lobby.boards.statistics import statistics_of

PRICES = {"road": 2, "settlement": 4, "city": 5}


def test_catans_figures_account_for_every_card_in_every_hand():
    table, bot = games.start("catan", 4, 3), games.bot("catan", "strong", 1)
    events, expected, other = [], [0.0] * 4, [0] * 4
    while table.result is None:
        seat = (table.offered_to() or table.must_act())[0]
        [played] = table.play(seat, bot.choose(table.view(seat), table.legal_moves(seat)))
        events += played.events
        board = table.state.board
        for each in range(4) if played.move == "roll" else ():
            corners = board.settlements[each] + 2 * board.cities[each]
            fields = [field for it in corners for field in board.island.corner_fields[it]]
            expected[each] += sum(pips(board.numbers[field]) for field in fields) / 36
        for event in played.events:
            match event:
                case Built(free=False):
                    other[seat] -= PRICES[event.piece]
                case CardBought():
                    other[seat] -= 3
                case PlentyTaken():
                    other[seat] += sum(event.goods.values())
                case Produced() if played.move != "roll":
                    other[seat] += len(event.yields)

    cards = count_cards(table.typed_view(None), events)
    gains = ("produced", "from players", "from the bank", "taken")
    losses = ("to players", "to the bank", "robbed", "discarded", "monopolised")
    assert all(any(cards[kind]) for kind in (*gains, *losses, "blocked"))
    assert cards["expected"] == pytest.approx(expected)
    assert table.view(None)["hand_sizes"] == [
        other[seat] + sum(cards[it][seat] for it in gains) - sum(cards[it][seat] for it in losses)
        for seat in range(4)
    ]


def test_a_board_need_bring_no_figures():
    table = games.start("nou", 2, 1)
    assert statistics_of(table.game, table.typed_view(None), []) == ()

"""Imagined hands fit what was seen, and the experts of nou and Whot use them."""

from collections import Counter

import pytest

import games
from games.core.analysis import Analysis
from games.core.chance import Chance


def imagined(table, seat, count=20):
    view, history = table.view(seat), table.history(seat)
    return [games.imagine(table.game.name, view, seed, history) for seed in range(count)]


def played(name, players, options, seed, level="random", moves=200):
    table, bot = games.start(name, players, seed, options), games.bot(name, level, seed)
    while table.result is None and table.version < moves:
        [seat] = table.waiting_for()
        table.play(seat, bot.choose(table.view(seat), table.legal_moves(seat)))
        yield table


def expert_move(table, seat):
    expert = games.bot(table.game.name, "expert", seed=1)
    expert.effort = 0.1
    return expert.choose(table.view(seat), table.legal_moves(seat), table.history(seat))


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("nou", 2, {}),
        ("nou", 5, {}),
        ("whot", 3, {"doubles": True}),
        ("whot", 4, {"knockout": True}),
    ],
)
def test_an_imagined_table_has_the_real_ones_cards_and_view(name, players, options):
    for table in played(name, players, options, seed=1):
        if table.version == 100 and players > 2:
            table.forfeit(1)
        if table.version % 9 == 0:
            for seat in (None, 0, 1):
                [twin] = imagined(table, seat, 1)
                assert twin.view(seat) == table.view(seat)
                assert twin.game.census(twin.state) == table.game.census(table.state)
                assert twin.state.knocked_out == table.state.knocked_out


@pytest.mark.parametrize("name", ["nou", "whot"])
@pytest.mark.parametrize("seed", range(3))
def test_a_reshuffle_shows_a_rivals_hand_but_for_the_piles_first_card(name, seed):
    for table in played(name, 2, {}, seed, moves=2_000):
        if len(table.state.pile) == 1 and len(table.state.stock) > 8 and table.version > 40:
            break
    # That card is in no event, and the last draw may have taken from the old cards and the new.
    *_, reshuffle, drew = table.history(0)
    assert reshuffle["kind"] == "reshuffled"
    for twin in imagined(table, 0):
        wrong = Counter(twin.state.hands[1]) - Counter(table.state.hands[1])
        assert wrong.total() <= 1 + drew["count"] * (drew["seat"] == 1)


def test_a_rival_who_went_to_market_lacks_the_shape_the_number_and_a_whot():
    hands = [["circle 7", "star 3"], ["cross 3", "square 10", "star 4"]]
    table = games.start("whot", 2, position={"hands": hands, "top": "circle 3", "draw": ["star 1"]})
    table.play(0, "circle 7")
    table.play(1, "market")
    for twin in imagined(table, 0, 60):
        fitting = [it for it in twin.state.hands[1] if it.number in (7, 20) or it.shape == "circle"]
        assert len(fitting) <= 1


def test_a_rival_who_accepted_an_attack_had_no_answer():
    hands = [["Jh", "3s"], ["4s", "5s", "6s", "7s", "8s", "9s", "10s", "2s"]]
    table = games.start("nou", 2, position={"hands": hands, "top": "2h", "draw": ["3c", "4c"]})
    table.play(0, "Jh")
    table.play(1, "accept")
    for twin in imagined(table, 0, 200):
        assert len({"Js", "Jc", "Jd", "Qh", "B"} & set(twin.state.hands[1])) <= 2


@pytest.mark.parametrize("options", [{}, {"tender": True}, {"knockout": True}])
def test_a_finished_game_of_whot_is_imagined_with_its_totals(options):
    *_, table = played("whot", 5, options, seed=2, level="casual", moves=2_000)
    for twin in imagined(table, None, 3):
        assert (twin.view(None), twin.result) == (table.view(None), table.result)


def test_another_games_history_is_ignored():
    *_, other = played("nou", 4, {}, seed=1)
    table = games.start("nou", 2, seed=1)
    assert games.imagine("nou", table.view(0), 1, other.history(0)).view(0) == table.view(0)


def test_in_a_knockout_the_highest_hand_is_least_likely_to_win():
    hands = [["star 7", "cross 13", "square 13", "circle 12"], ["circle 3"], ["cross 3"]]
    position = {"hands": hands, "top": "circle 4", "draw": ["star 4"] * 20}
    table = games.start("whot", 3, options={"knockout": True}, position=position)
    analysis = Analysis(table.game, table.view(0), None, Chance.from_seed(1), effort=0.1)
    own, *others = (it.mean for it in analysis.chances())
    assert own < 0.2 < min(others) <= max(others) <= 0.5
    assert own + sum(others) == pytest.approx(1)


def test_the_expert_announces_its_last_card():
    position = {"hands": [["circle 3", "star 4"], ["cross 7"] * 3], "top": "circle 7"}
    table = games.start("whot", 2, options={"last_card": True}, position=position)
    assert expert_move(table, 0) == "play circle 3 last"

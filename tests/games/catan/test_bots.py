import pytest

import games
from games.catan import GAME
from tests.games.catan.tables import CITY, ROAD, after_roll, before_roll, play, run, seen

both_levels = pytest.mark.parametrize("level", ["casual", "strong"])
HOMES = [["6,16"], ["10,12"], ["4,12"]]


def choice(table, seat, level, moves=None):
    bot = games.bot("catan", level, seed=1)
    return bot.choose(table.view(seat), moves or table.legal_moves(seat))


def turn_of(table, level):
    """Seat 0's moves until its turn ends, with every offer declined."""
    made = []
    while table.result is None and "end" not in made:
        seat = table.waiting_for()[-1]
        move = choice(table, 0, level) if seat == 0 else table.legal_moves(seat)[-1]
        table.play(seat, move)
        made += [move] if seat == 0 else []
    return made


@both_levels
def test_a_bot_first_settles_on_one_of_the_richest_corners(level):
    table = games.start("catan", 4, options={"board": "fixed"})
    table.play(0, choice(table, 0, level))
    x, y = map(int, seen(table, "settlements")[0][0].split(","))
    beside = {f"{x + dx},{y + dy}" for dx in (-1, 0, 1) for dy in (-2, -1, 1, 2)}
    numbers = [field["number"] for field in seen(table, "fields") if field["at"] in beside]
    assert sum(6 - abs(7 - number) for number in numbers if number) >= 10


@both_levels
def test_a_bot_trades_at_its_harbour_for_the_city_that_wins(level):
    table = after_roll(
        options={"points": 3},
        hands=[{"grain": 6, "ore": 1}],
        settlements=[["8,4", "6,16"]],
        dice=[12],
    )
    assert turn_of(table, level)[:-1] == ["bank grain for ore"] * 2
    assert table.result == [1, 2]


@both_levels
def test_a_bot_builds_the_road_that_wins_before_a_city_that_does_not(level):
    roads = [run("6,16 7,15 8,16 9,15 10,16")]
    table = after_roll(2, {"points": 3}, hands=[ROAD | CITY], settlements=HOMES[:2], roads=roads)
    assert [move.split()[1] for move in turn_of(table, level)] == ["road"]
    assert table.result == [1, 2]


@both_levels
def test_a_bot_robs_the_leader(level):
    table = after_roll(
        3,
        hands=[{}, {"ore": 2}, {"ore": 2}],
        settlements=HOMES,
        cities=[[], [], ["6,6", "10,6"]],
        dice=[7],
    )
    assert choice(table, 0, level).endswith("steal 2")


@both_levels
def test_a_bot_frees_its_field_with_a_knight_before_rolling(level):
    for robber, move in (("7,17", "play knight"), ("7,11", "roll")):
        table = before_roll(settlements=HOMES[:2], cards=[["knight"]], robber=robber)
        assert choice(table, 0, level) == move


@both_levels
def test_a_bot_monopolises_what_the_bank_shows_that_others_hold(level):
    hands = [{"grain": 2}, {"ore": 3, "wool": 1}, {"ore": 3}]
    table = after_roll(3, hands=hands, settlements=HOMES, cards=[["monopoly"]])
    assert turn_of(table, level)[:2] == ["play monopoly ore", "build city 6,16"]


@both_levels
def test_a_bot_keeps_its_city_through_a_discard(level):
    table = after_roll(hands=[CITY | {"wool": 5}], settlements=HOMES[:2], dice=[7])
    assert turn_of(table, level)[:5] == ["discard wool"] * 5


@both_levels
@pytest.mark.parametrize(
    ("offer", "cities", "answer"),
    [
        pytest.param("1 ore for 1 wool", [], "accept 1", id="its missing card"),
        pytest.param("1 wool for 2 ore", [], "decline 1", id="a bad deal"),
        pytest.param(
            "1 ore for 1 wool", ["4,4", "8,4", "10,4", "9,19"], "decline 1", id="a winner"
        ),
    ],
)
def test_a_bot_accepts_what_helps_it_unless_the_maker_is_about_to_win(level, offer, cities, answer):
    hands = [{"ore": 1, "wool": 1}, {"grain": 2, "ore": 2, "wool": 2}]
    table = after_roll(3, hands=hands, settlements=HOMES, cities=[cities], dice=[12])
    play(table, 0, f"offer {offer}")
    assert choice(table, 1, level) == answer


def lacking_one_ore(others):
    return after_roll(3, hands=[{"grain": 2, "ore": 2, "lumber": 2}, others], settlements=HOMES)


@pytest.mark.parametrize(("level", "counts"), [("casual", [1]), ("strong", [1, 2])])
def test_a_bot_asks_for_its_missing_card_and_again_only_at_a_better_price(level, counts):
    offers = list(filter(GAME.asks_others, turn_of(lacking_one_ore({"ore": 1}), level)))
    assert offers == [f"offer {count} lumber for 1 ore" for count in counts]


@both_levels
def test_a_bot_does_not_ask_for_a_card_that_nobody_holds(level):
    assert turn_of(lacking_one_ore({"wool": 1}), level) == ["end"]


@both_levels
def test_a_bot_confirms_a_fair_counter_but_not_a_greedy_one(level):
    for price, move in (("2 lumber", "confirm 1 with 1"), ("2 grain 2 lumber", "withdraw")):
        table = lacking_one_ore({"ore": 1})
        play(table, 0, "offer 1 lumber for 1 ore")
        play(table, 1, f"counter 1 1 ore for {price}")
        assert choice(table, 0, level) == move


@both_levels
@pytest.mark.parametrize(("rules", "players"), [("classic", 4), ("classic", 2), ("simple", 3)])
def test_a_bot_given_no_offers_still_beats_players_who_move_at_random(level, rules, players):
    table = games.start("catan", players, seed=3, options={"rules": rules})
    bots = [games.bot("catan", "random" if seat else level, seed=seat) for seat in range(players)]
    while table.result is None:
        seat = table.waiting_for()[0]
        moves = [move for move in table.legal_moves(seat) if not GAME.asks_others(move)]
        table.play(seat, bots[seat].choose(table.view(seat), moves))
    assert seen(table, "winner") == 0

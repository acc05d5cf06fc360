"""What the bots do in positions with one right answer."""

import pytest

import games
from games.core.chance import Chance
from games.gwent import GAME
from tests.games.gwent.duel import duel, play

FULL_DECKS = [["plain7"] * 12] * 2


def choice(table, level="strong"):
    seat = table.waiting_for()[0]
    return games.bot("gwent", level, seed=1).choose(table.view(seat), table.legal_moves(seat))


def after_a_pass(hand, lead, **position):
    """Seat 0 has passed with this lead, and seat 1 holds the hand."""
    table = duel(hands=[["plain7"] * len(hand), hand], melee=lead, decks=FULL_DECKS, **position)
    play(table, "pass")
    return table


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_bot_spends_nothing_on_a_round_already_won(level):
    assert choice(after_a_pass(["plain5"] * 6, [], enemy_melee=["plain1"]), level) == "pass"


def test_strong_takes_a_round_with_the_poorest_card_that_will_do():
    table = after_a_pass(["plain3", "plain12", "plain5", "plain4"] * 2, ["plain4"])
    assert choice(table).startswith("play plain5 ")


def test_strong_lets_go_a_first_round_that_would_cost_its_hand():
    assert choice(after_a_pass(["plain7"] * 6, ["plain15", "plain15"])) == "pass"


def test_strong_counts_the_growth_that_its_pass_will_bring():
    table = after_a_pass(["plain5"] * 6, ["plain2"], enemy_melee=["sapling"])
    assert choice(table) == "pass"


def test_strong_spends_whatever_it_takes_on_a_round_that_it_must_win():
    table = duel(hands=[["plain15", "plain1"], ["plain6"] * 3], melee=["plain1"])
    for move in ("pass", "pass", "play plain15 melee 1", "play plain6 melee 1", "pass"):
        play(table, move)
    while table.view(None)["round"] == 2 and table.result is None:
        play(table, choice(table))
    assert table.view(None)["rounds"][1]["scores"] == [15, 18]


def test_strong_passes_on_a_lead_that_would_cost_the_other_dearly():
    table = duel(hands=[["plain7"] * 6] * 2, melee=["plain15"] * 2, decks=FULL_DECKS)
    assert choice(table) == "pass"


def test_strong_aims_at_the_unit_that_would_keep_growing():
    hands = [["thunderbolt"] * 9, ["plain7"] * 9]
    table = duel(hands=hands, enemy_melee=["plain5", "bear-cub"], decks=FULL_DECKS)
    assert choice(table) == "play thunderbolt target enemy melee 2"


def test_strong_swaps_its_poorest_card_and_then_keeps():
    table = duel(hands=[["plain1", "plain9"], ["plain1"]], decks=[["plain7"] * 9, []])
    play(table, "pass")
    play(table, "pass")
    assert choice(table) == "mulligan plain1"
    play(table, "mulligan plain1")
    assert choice(table) == "keep"


def test_the_bots_play_any_legal_deck_from_any_part_of_the_legal_moves():
    chance = Chance.from_seed(1, "test")
    for seed in range(40):
        table = games.start("gwent", 2, seed, setups=[GAME.sample_setup(chance) for _ in range(2)])
        while table.result is None:
            seat = table.waiting_for()[0]
            offered = table.legal_moves(seat)[:: 2 if table.version % 5 == 0 else 1]
            bot = games.bot("gwent", ("casual", "strong")[seat], seed)
            move = bot.choose(table.view(seat), offered)
            assert move in offered
            table.play(seat, move)

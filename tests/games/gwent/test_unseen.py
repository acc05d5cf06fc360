"""What is made up in place of the other player's hidden cards."""

from collections import Counter
from itertools import islice

import pytest

import games
from games.core.chance import Chance
from games.gwent import GAME
from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from games.gwent.decks import deck_problems
from tests.games.gwent.duel import duel, play

CARDS = card_set()


def deck_list(state, seat):
    held = {card: count for (owner, card), count in GAME.census(state).items() if owner == seat}
    return Deck(state.sides[seat].leader, held)


def imagined(table, seat, count):
    states = GAME.imagine(GAME.view(table.state, seat), table.history(seat), Chance.from_seed(1))
    return list(islice(states, count))


@pytest.mark.parametrize("seed", range(4))
def test_imagined_and_scrambled_decks_are_legal_and_fit_all_that_is_known(seed):
    chance = Chance.from_seed(seed)
    table = games.start("gwent", 2, seed, setups=[GAME.sample_setup(chance), None])
    while table.result is None:
        for seat in (0, 1, None):
            twin = table.copy().state
            GAME.scramble(twin, seat, chance)
            for state in (twin, *imagined(table, seat, 1)):
                assert GAME.view(state, seat) == GAME.view(table.state, seat)
                assert GAME.known_census(state, seat) == GAME.known_census(table.state, seat)
                assert state.units_made == table.state.units_made
                assert [deck_problems(deck_list(state, it), CARDS) for it in (0, 1)] == [[], []]
        seat = chance.choice(table.waiting_for())
        table.play(seat, chance.choice(table.legal_moves(seat)))


def test_a_scramble_does_not_depend_on_the_true_deck_list():
    state = games.start("gwent", 2, 1).state
    other = games.start("gwent", 2, 1).state
    other.sides[1].deck = ["sellsword"] * len(other.sides[1].deck)
    for it in (state, other):
        GAME.scramble(it, 0, Chance.from_seed(1))
    assert state == other


@pytest.mark.parametrize("seat", [0, 1])
def test_the_known_census_misses_a_lost_card_and_names_only_ones_own(seat):
    state = games.start("gwent", 2, 1).state
    before = GAME.known_census(state, 0)
    state.sides[seat].deck[0] = "plain1"
    assert (GAME.known_census(state, 0) == before) == (seat == 1)
    state.sides[seat].deck.pop()
    assert GAME.known_census(state, 0).total() == before.total() - 1


def test_before_a_card_is_shown_a_starter_is_one_guess_among_many():
    table = games.start("gwent", 2, 1, setups=[None, {"deck": "legion"}])
    lists = Counter(tuple(deck_list(it, 1).spread()) for it in imagined(table, 0, 60))
    assert 20 < lists[tuple(CARDS.starters["legion"].spread())] < 40
    assert len(lists) > 20


def test_a_card_that_a_summons_did_not_find_is_not_imagined_in_the_deck():
    table = duel(["outrider"] + ["plain1"] * 8, deck=["plain1"] * 15, leaders=["consul-tarn", None])
    play(table, "play outrider melee 1")
    sides = [state.sides[0] for state in imagined(table, 1, 30)]
    assert not any("outrider" in side.deck for side in sides)
    assert any("outrider" in side.hand for side in sides)

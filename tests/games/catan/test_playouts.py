"""What must hold at every step of random games, with players quitting along the way."""

import random
import re

import pytest

import games
from games.catan import GAME
from games.catan.goods import NAMES
from games.catan.notation import parse
from tests.games.catan.tables import told


def every_move(island):
    texts = [
        *(f"build road {at}" for at in island.edge_names),
        *(f"build {piece} {at}" for piece in ("settlement", "city") for at in island.corner_names),
        *(f"robber {at}" for at in island.field_names),
        *(f"robber {at} steal {seat}" for at in island.field_names for seat in range(6)),
        *(f"bank {give} for {take}" for give in NAMES for take in NAMES),
        *(f"{verb} {name}" for verb in ("discard", "play monopoly") for name in NAMES),
        *(f"play plenty {first} {second}" for first in NAMES for second in NAMES),
        *("roll", "end", "buy card", "play knight", "play roads", "play point", "withdraw"),
    ]
    return {parse(text, island) for text in texts}


def step(table, rng):
    """A random move, with few offers, so that the game gets on."""
    seat = rng.choice(table.waiting_for())
    legal = table.legal_moves(seat)
    if rng.random() < 0.9:
        legal = [move for move in legal if not GAME.asks_others(move)]
    return table.play(seat, rng.choice(legal))[0]


def assert_nineteen_of_each(table):
    views = [table.view(seat) for seat in range(table.players)]
    for name in NAMES:
        piles = [views[0]["bank"][name]]
        piles += [view[key].get(name, 0) for view in views for key in ("hand", "set_aside")]
        assert (sum(piles), min(piles) >= 0) == (19, True)


@pytest.mark.parametrize(("rules", "players"), [("classic", 4), ("classic", 2), ("simple", 3)])
def test_each_resource_always_totals_nineteen_and_the_log_has_no_coordinates(rules, players):
    rng = random.Random(players)
    table = games.start("catan", players, seed=players, options={"rules": rules})
    while table.result is None:
        for sentence in told(step(table, rng).events):
            assert re.fullmatch(r"[A-Z][^{}\[\]]*\.", sentence)
            assert not re.search(r"\d,\d|None", sentence)
        assert_nineteen_of_each(table)


@pytest.mark.parametrize(("players", "spacing"), [(4, 5), (6, 23)])
def test_a_move_is_listed_exactly_when_it_would_not_be_refused(players, spacing):
    rng = random.Random(1)
    table = games.start("catan", players, seed=1, options={"friendly_robber": True})
    candidates = every_move(table.state.board.island)
    while table.result is None:
        if table.version < 16 or table.version % spacing == 0:
            seat = rng.choice(table.waiting_for())
            allowed = {str(m) for m in candidates if not GAME.refusal(table.state, seat, m)}
            assert allowed == set(table.legal_moves(seat)) & set(map(str, candidates))
        step(table, rng)


def test_play_goes_on_whoever_quits_in_whichever_phase():
    rng = random.Random(2)
    tried = set()
    for seed in range(6):
        table = games.start("catan", 4, seed=seed)
        while table.result is None:
            moment = (table.state.phase, table.state.rolled, len(table.waiting_for()))
            if moment not in tried:
                tried.add(moment)
                for leaver in range(4):
                    play_on_without(leaver, games.restore(table.dump()), rng)
            step(table, rng)
    assert len({phase for phase, _, _ in tried}) == 8


def play_on_without(leaver, table, rng):
    table.forfeit(leaver)
    for _ in range(30):
        if table.result is None:
            assert leaver not in table.waiting_for()
            step(table, rng)
    assert_nineteen_of_each(table)
    assert table.view(None)["hand_sizes"][leaver] == 0

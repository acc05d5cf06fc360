"""Sets up Catan tables for tests, and reads what comes of a move."""

from itertools import pairwise

import pytest

import games
from games.core.events import Names, seen_by

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]
ROAD = {"brick": 1, "lumber": 1}
SETTLEMENT = {"brick": 1, "lumber": 1, "wool": 1, "grain": 1}
CITY = {"grain": 2, "ore": 3}
CARD = {"wool": 1, "grain": 1, "ore": 1}


def before_roll(players=2, options=None, **position):
    """Lists by seat may stop early, and the dice show 2 unless others are given."""
    blanks = {"settlements": [], "cities": [], "roads": [], "cards": [], "hands": {}, "knights": 0}
    for key in blanks.keys() & position.keys():
        position[key] = position[key] + [blanks[key]] * (players - len(position[key]))
    position.setdefault("dice", [2] * 8)
    return games.start("catan", players, seed=1, options=options, position=position)


def after_roll(players=2, options=None, **position):
    table = before_roll(players, options, **position)
    table.play(0, "roll")
    return table


def run(corners):
    """The roads along these corners."""
    return [f"{a} {b}" for a, b in pairwise(corners.split())]


def play(table, seat, *lines):
    """Make the moves, and return their events."""
    return [event for line in lines for move in table.play(seat, line) for event in move.events]


def told(events, reader=None):
    sentences = [event.sentence(Names(NAMES, reader)) for event in seen_by(events, reader)]
    return [sentence for sentence in sentences if sentence]


def refusal(table, seat, text):
    before = table.dump()
    with pytest.raises(games.IllegalMove) as refused:
        table.play(seat, text)
    assert table.dump() == before
    return str(refused.value)


def hand(table, seat):
    return {name: count for name, count in table.view(seat)["hand"].items() if count}


def seen(table, key):
    return table.view(None)[key]


def listed(table, seat, start):
    return [move for move in table.legal_moves(seat) if move.startswith(start)]

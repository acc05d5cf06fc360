"""Set positions, and short ways to look at them."""

import pytest

import games


def duel(hand=(), melee=(), ranged=(), enemy_melee=(), enemy_ranged=(), deck=(), **position):
    """Seat 0 is to play. Both hold a spare card, so that nobody passes unasked."""
    rows = [
        {"melee": list(melee), "ranged": list(ranged)},
        {"melee": list(enemy_melee), "ranged": list(enemy_ranged)},
    ]
    hands = [[*hand, "plain1"][:10], ["plain1", "plain1"]]
    position = {"hands": hands, "decks": [list(deck), []], "rows": rows} | position
    return games.start("gwent", 2, seed=1, position=position)


def unit(card, strength=None, **marks):
    return {"card": card, "strength": strength, **marks}


def play(table, text):
    """The events of a move by whoever is on turn."""
    (played,) = table.play(table.waiting_for()[0], text)
    return played.events


def row(table, seat=0, name="melee", key="strength"):
    return [each[key] for each in table.view(None)["rows"][seat][name]]


def kinds(events):
    return [type(event).__name__ for event in events]


def refusal(table, text, seat=0):
    before = table.dump()
    with pytest.raises(games.IllegalMove) as refused:
        table.play(seat, text)
    assert table.dump() == before
    return str(refused.value)

"""Set positions of the shedding games, and what their tests ask of them."""

import pytest

import games
from games.core.events import Names, seen_by

PLAYERS = ("Ada", "Bola", "Chidi", "Dayo")


def set_table(name, hands, options=None, **position):
    """Each list of cards is one text, with commas between the cards."""
    position["hands"] = [_cards(hand) for hand in hands]
    position |= {key: _cards(position[key]) for key in ("draw", "pile") if key in position}
    return games.start(name, len(hands), 1, options, position)


def _cards(text):
    return text.split(", ") if text else []


def made(table, seat, text):
    return [played.move for played in table.play(seat, text)]


def told(table, seat, text, reader=None):
    """The log of a move, as the reader sees it."""
    events = [event for played in table.play(seat, text) for event in played.events]
    return " ".join(event.sentence(Names(PLAYERS, reader)) for event in seen_by(events, reader))


def refusal(table, seat, text):
    before = table.dump()
    with pytest.raises(games.IllegalMove) as refused:
        table.play(seat, text)
    assert table.dump() == before
    return str(refused.value)


def bot_move(table, level="strong"):
    [seat] = table.waiting_for()
    return games.bot(table.game.name, level, 1).choose(table.view(seat), table.legal_moves(seat))

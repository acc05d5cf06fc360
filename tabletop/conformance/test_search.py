"""What must hold of imagined tables and of the expert. A game need not be able to imagine."""

from collections.abc import Iterator
from itertools import islice

import pytest

import games
from games import Table
from games.core.chance import Chance
from tabletop.conformance.playouts import playouts, random_move, readers, scrambled

pytestmark = pytest.mark.parametrize("name", games.names())

EFFORT = 0.02


def tables_with_history(name: str) -> Iterator[tuple[Table, Chance]]:
    """Two running ones from each playout."""
    chance = Chance.from_seed(name, "search")
    for playout in playouts(name):
        last = min(len(playout.played), 400)
        versions = {chance.below(last), chance.below(last)}
        for table in islice(playout.tables(), max(versions) + 1):
            if table.version in versions:
                yield table.copy(), chance


def expert_move(table: Table, seat: int, moves: list[str]) -> str:
    expert = games.bot(table.game.name, "expert", seed=1)
    expert.effort = EFFORT
    return expert.choose(table.view(seat), moves, table.history(seat))


def test_a_copy_goes_its_own_way(name: str) -> None:
    for table, chance in islice(tables_with_history(name), 10):
        twin, before = table.copy(), (table.dump(), table.record())
        seat, move = random_move(table, chance)
        twin.play(seat, move)
        assert (table.dump(), table.record()) == before
        table.play(seat, move)
        assert (table.dump(), table.history(seat)) == (twin.dump(), twin.history(seat))


def test_an_imagined_table_looks_the_same_from_its_seat_and_can_be_played_on(name: str) -> None:
    if not games.get(name).can_imagine:
        table = games.start(name, games.get(name).default_players)
        with pytest.raises(games.SetupError):
            games.imagine(name, table.view(0))
        return
    for table, chance in tables_with_history(name):
        seat = chance.choice(readers(table))
        view, whole = table.view(seat), table.history(seat)
        for history in (whole, whole[len(whole) // 2 :], None):
            imagined = games.imagine(name, view, chance.word(), history)
            assert imagined.view(seat) == view == table.view(seat)
            assert imagined.waiting_for() == table.waiting_for()
            assert imagined.legal_moves(seat) == table.legal_moves(seat)
            for _ in range(20):
                if imagined.result is None:
                    imagined.play(*random_move(imagined, chance))


def test_the_expert_chooses_alike_whatever_the_hidden_cards_really_are(name: str) -> None:
    for table, chance in tables_with_history(name):
        seat = chance.choice(table.waiting_for())
        twin = table.copy()
        twin.state = scrambled(table, seat, chance.word()).state
        moves = table.legal_moves(seat)
        choice = expert_move(table, seat, moves)
        assert choice in moves
        assert expert_move(twin, seat, twin.legal_moves(seat)) == choice
        fewer = [move for move in moves if move != choice][:3]
        assert not fewer or expert_move(table, seat, fewer) in fewer

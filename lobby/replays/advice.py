"""What the strong bot would play, given only what the seat can see."""

from dataclasses import dataclass

from django.utils.text import capfirst

import games
from games.core.i18n import pgettext
from games.core.table import FORFEIT
from lobby.boards.registry import presenter_of


@dataclass(frozen=True)
class Advice:
    move: str
    text: str
    is_forced: bool


def advice_for(table: games.Table, seat: int) -> Advice | None:
    if not (legal_moves := table.legal_moves(seat)):
        return None
    # A fixed seed, so that asking again, or in the replay afterwards, gets the same answer.
    bot = games.bot(table.game.name, "strong", seed=table.version)
    move = bot.choose(table.typed_view(seat), legal_moves)
    return Advice(move, describe(table, seat, move), is_forced=len(legal_moves) == 1)


def describe(table: games.Table, seat: int, move: str) -> str:
    if move == FORFEIT:
        return pgettext("move", "Forfeit")
    if move not in table.legal_moves(seat):  # A board has words only for the listed ones.
        return capfirst(table.game.as_typed(move))
    return presenter_of(table.game.name).describe_move(table.typed_view(seat), move)

"""A match as a spectator sees it, and as much of that as is left when its engine has failed."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

import games
from games.core.events import Names
from games.core.i18n import _
from lobby.boards import drawing
from lobby.boards.log_lines import lines_of
from lobby.boards.registry import presenter_of, presenters
from lobby.boards.sight import step_of
from lobby.matches import log
from lobby.matches.models import MadeBy, Move
from lobby.matches.states import MatchState

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Board:
    html: str
    scenery: str
    stylesheets: Sequence[str]


@dataclass(frozen=True)
class LoggedMove:
    number: int
    seat: int
    sentence: str
    made_by: str
    made_at: datetime


def title_of(game: str) -> str:
    return games.get(game).title if game in games.names() else game


def board_of(match_state: MatchState) -> Board | None:
    if not match_state.has_started or match_state.game not in presenters():
        return None
    try:
        sight = drawing.sight_at_match(match_state, None)
        scenery = drawing.scenery(match_state.table)
        return Board(drawing.board(sight), scenery, presenter_of(match_state.game).stylesheets)
    except Exception:
        logger.exception("Match %s cannot be drawn", match_state.id)
        return None


def logged(match_state: MatchState, moves: Iterable[Move]) -> list[LoggedMove]:
    """In the public sentences. A move's own text can name a hidden card."""
    return [
        LoggedMove(
            move.number,
            move.seat,
            _sentence(match_state, move),
            "" if move.made_by in (MadeBy.PLAYER, MadeBy.BOT) else move.get_made_by_display(),
            move.made_at,
        )
        for move in moves
    ]


def _sentence(match_state: MatchState, move: Move) -> str:
    names = [chair.shown_name for chair in match_state.chairs]
    try:
        lines = lines_of([step_of(match_state.rules, log.entry_of(move), None)], Names(names, None))
    except Exception:
        return _("{name} made a move that the engine cannot read.", name=names[move.seat])
    return (
        lines[0].text
        if lines
        else _("{name} moved, with nothing for spectators to see.", name=names[move.seat])
    )

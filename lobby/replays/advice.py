"""What the expert would play and why, given only what the seat can see."""

import hashlib
import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass

import msgspec
from django.utils.text import capfirst

import games
from games.core.advice import Comparison
from games.core.i18n import pgettext
from games.core.table import FORFEIT
from lobby.boards.registry import presenter_of
from lobby.matches.thinking import Question
from lobby.replays import searches
from lobby.replays.percent import percent
from lobby.work import processes

logger = logging.getLogger(__name__)

MOST_SEARCHES_IN_HAND = 2
LONGEST_WAIT_SECONDS = 5
MOST_KEPT = 2000

_searches: OrderedDict[bytes, Future[Comparison]] = OrderedDict()
_lock = threading.Lock()
_room = threading.Semaphore(MOST_SEARCHES_IN_HAND)
# These only wait for the process, so that a request need not wait to the end.
_threads = ThreadPoolExecutor(MOST_SEARCHES_IN_HAND, "advice")


@dataclass(frozen=True)
class Reason:
    chance: str
    other: str
    """The move that was played, or else the next best."""
    other_text: str
    other_chance: str
    is_clear: bool
    """If not, the two are within the search's noise."""


@dataclass(frozen=True)
class Advice:
    move: str
    text: str
    is_forced: bool = False
    reason: Reason | None = None
    """None from the strong bot, which has no reasons."""


@dataclass(frozen=True)
class Position:
    """A seat's choice."""

    source: str
    """Tells one game from another."""
    table: games.Table
    seat: int
    logged: Callable[[], Sequence[str]]
    """Gives the stored events of each move that led here."""
    played: str | None = None

    @property
    def needs_search(self) -> bool:
        return self.table.game.can_imagine and len(self.table.legal_moves(self.seat)) > 1

    @property
    def key(self) -> bytes:
        known = self.source, self.table.version, self.table.typed_view(self.seat), self.played
        return hashlib.sha256(msgspec.json.encode(known)).digest()


def must_wait_for(position: Position) -> bool:
    search = _searches.get(position.key)
    return position.needs_search and not (search and search.done())


def advice_for(position: Position) -> Advice | None:
    """It comes from the strong bot if the game cannot imagine, or the expert is too busy."""
    table, seat = position.table, position.seat
    if not (legal_moves := table.legal_moves(seat)):
        return None
    if position.needs_search and (comparison := _search(position)):
        return advice_of(table, seat, comparison, comparison.is_clear())
    bot = games.bot(table.game.name, "strong", seed=table.version)
    move = bot.choose(table.typed_view(seat), legal_moves)
    return Advice(move, describe(table, seat, move), is_forced=len(legal_moves) == 1)


def advice_of(table: games.Table, seat: int, comparison: Comparison, is_clear: bool) -> Advice:
    reason = Reason(
        percent(comparison.chance),
        comparison.other,
        describe(table, seat, comparison.other),
        percent(comparison.other_chance),
        is_clear,
    )
    return Advice(comparison.move, describe(table, seat, comparison.move), reason=reason)


def describe(table: games.Table, seat: int, move: str) -> str:
    if move == FORFEIT:
        return pgettext("move", "Forfeit")
    if move not in table.legal_moves(seat):  # A board has words only for the listed ones.
        return capfirst(table.game.as_typed(move))
    return presenter_of(table.game.name).describe_move(table.typed_view(seat), move)


def forget() -> None:
    with _lock:
        _searches.clear()


def _search(position: Position) -> Comparison | None:
    key = position.key
    if (search := _searches.get(key) or _start(key, position)) is None:
        return None
    try:
        return search.result(LONGEST_WAIT_SECONDS)
    except TimeoutError:  # The answer is kept when it comes, for whoever asks again.
        return None
    except Exception:
        logger.exception("The expert could not advise in %s", position.source)
        with _lock:
            _searches.pop(key, None)
        return None


def _start(key: bytes, position: Position) -> Future[Comparison] | None:
    if not _room.acquire(blocking=False):
        return None
    with ExitStack() as unless_started:
        unless_started.callback(_room.release)
        table, seat = position.table, position.seat
        view, legal_moves = table.view(seat), table.legal_moves(seat)
        # A fixed seed, so that asking again gets the same answer.
        question = Question(table.game.name, view, legal_moves, position.logged(), table.version)
        search = _threads.submit(_run, question, position.played)
        unless_started.pop_all()
    with _lock:
        _searches[key] = search
        if len(_searches) > MOST_KEPT:
            _searches.popitem(last=False)
    return search


def _run(question: Question, played: str | None) -> Comparison:
    try:
        return processes.BACKGROUND.run(searches.advise, question, played)
    finally:
        _room.release()

"""Sockets' moves that wait for SQLite together share one commit, the dearest part of a move.

None is answered or announced before that commit, and none waits for others to arrive.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field

from django.db import DatabaseError, OperationalError, transaction

from lobby.connections import is_sqlite
from lobby.live.database import in_database
from lobby.matches.frames import Frame
from lobby.refusals import Refusal
from lobby.work import heartbeat

logger = logging.getLogger(__name__)

MOST_IN_A_COMMIT = 32


@dataclass(frozen=True)
class Write:
    make: Callable[[], Frame]
    """It may be called twice, as `make_move` may with one key."""
    allow: Callable[[], None] = lambda: None
    """Called once, before the database is locked. It may raise a `Refusal`."""
    outcome: Future[Frame] = field(default_factory=Future)


_waiting: deque[tuple[Write, asyncio.Future[None]]] = deque()
_committing: asyncio.Task[None] | None = None


async def in_next_commit(make: Callable[[], Frame], allow: Callable[[], None]) -> Frame:
    global _committing
    write = Write(make, allow)
    if not is_sqlite():  # PostgreSQL groups its commits by itself.
        await in_database(commit, [write])
        return write.outcome.result()
    is_done = asyncio.get_running_loop().create_future()
    _waiting.append((write, is_done))
    if _committing is None or _committing.done():
        _committing = asyncio.create_task(_commit_all_that_wait())
    await is_done
    return write.outcome.result()


async def _commit_all_that_wait() -> None:
    while _waiting:
        group = [_waiting.popleft() for _ in range(min(len(_waiting), MOST_IN_A_COMMIT))]
        try:
            await in_database(commit, [write for write, _ in group])
        except Exception as error:  # As when the thread has been stopped.
            for write, _ in group:
                if not write.outcome.done():
                    write.outcome.set_exception(error)
        for _, is_done in group:
            if not is_done.cancelled():
                is_done.set_result(None)


def commit(writes: list[Write]) -> None:
    """Give each its outcome. If anything but a refusal undoes the group, each is tried alone."""
    writes = [write for write in writes if _is_allowed(write)]
    if len(writes) > 1:
        try:
            _commit_together(writes)
            return
        except Exception as error:
            logger.warning("A shared commit was undone: %s", type(error).__name__)
    locked_out = None
    for write in writes:
        try:
            if locked_out:  # Each would wait as long again, with every socket behind it.
                raise locked_out
            write.outcome.set_result(write.make())
        except Exception as error:
            write.outcome.set_exception(error)
            if isinstance(error, OperationalError) and "locked" in str(error):
                locked_out = error


def _is_allowed(write: Write) -> bool:
    try:
        write.allow()
    except Exception as error:
        write.outcome.set_exception(error)
    return not write.outcome.done()


def _commit_together(writes: list[Write]) -> None:
    outcomes: list[Frame | Refusal] = []
    heartbeat.catch_up()
    with transaction.atomic():
        for write in writes:
            try:
                outcomes.append(write.make())
            except Refusal as refusal:
                outcomes.append(refusal)
        if transaction.get_rollback():  # Django would undo them all and raise nothing.
            raise DatabaseError("A refused move could not be undone alone.")
    for write, outcome in zip(writes, outcomes, strict=True):
        if isinstance(outcome, Refusal):
            write.outcome.set_exception(outcome)
        else:
            write.outcome.set_result(outcome)

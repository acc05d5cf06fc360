"""Sockets' moves that wait for SQLite together share one commit, the dearest part of a move.

None is answered or announced before that commit, and none waits for others to arrive.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field

from django.db import DatabaseError, transaction

from lobby.live.database import in_database, is_sqlite
from lobby.matches.frames import Frame
from lobby.refusals import Refusal
from lobby.work import heartbeat

MOST_IN_A_COMMIT = 32


@dataclass(frozen=True)
class Write:
    make: Callable[[], Frame]
    """It may be called twice, as `make_move` may with one key."""
    outcome: Future[Frame] = field(default_factory=Future)


_waiting: deque[tuple[Write, asyncio.Future[None]]] = deque()
_committing: asyncio.Task[None] | None = None


async def in_next_commit(make: Callable[[], Frame]) -> Frame:
    global _committing
    if not is_sqlite():  # PostgreSQL groups its commits by itself.
        return await in_database(make)
    write, is_done = Write(make), asyncio.get_running_loop().create_future()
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
    if len(writes) > 1:
        with suppress(Exception):
            _commit_together(writes)
            return
    for write in writes:
        try:
            write.outcome.set_result(write.make())
        except Exception as error:
            write.outcome.set_exception(error)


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

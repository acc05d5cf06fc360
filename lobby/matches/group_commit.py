"""Sockets' moves that wait for SQLite together share one commit, the dearest part of a move.

None is answered or announced before that commit, and none waits for others to arrive.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field

from django.db import DatabaseError, connection, transaction

from lobby.live.database import in_database
from lobby.matches.frames import Frame
from lobby.refusals import Refusal
from lobby.work import heartbeat

MOST_IN_A_COMMIT = 16


@dataclass(frozen=True)
class Write:
    make: Callable[[], Frame]
    """It may be called twice, as `make_move` may with one key."""
    outcome: Future[Frame] = field(default_factory=Future)


_waiting: deque[Write] = deque()


async def in_next_commit(make: Callable[[], Frame]) -> Frame:
    if connection.vendor != "sqlite":  # PostgreSQL groups its commits by itself.
        return await in_database(make)
    write = Write(make)
    _waiting.append(write)
    # Even if the socket goes, or its move would lie in wait for somebody else's.
    await asyncio.shield(in_database(_commit_up_to, write))
    return write.outcome.result()


def _commit_up_to(write: Write) -> None:
    while not write.outcome.done():
        commit([_waiting.popleft() for _ in range(min(len(_waiting), MOST_IN_A_COMMIT))])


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

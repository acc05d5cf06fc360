"""Runs a pure function in another process, so that long thinking holds up no move.

The processes import this module and the function's, so neither may need Django.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import NoReturn, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

MOST_PROCESSES = 4


class OutOfTime(Exception):
    """A call has used up its pool's CPU time. The traceback shows where it was."""


class Pool:
    """Each process starts only when there is work for it, and ends with the server."""

    def __init__(self, size: int, niceness: int, cpu_seconds: float) -> None:
        self.size = size
        self.niceness = niceness
        self.cpu_seconds = cpu_seconds
        """For one call, so that one that never ends does not hold up all that follow."""
        self._executor: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Waits for the result, so call it from a job and outside any transaction.

        A call that takes too long raises `OutOfTime`.
        If a process is killed it raises `BrokenProcessPool`, and the next call gets new ones.
        """
        call = partial(function, *args, **kwargs)
        with self._lock:
            # A fork would inherit the server's sockets, and locks that its threads hold.
            executor = self._executor = self._executor or ProcessPoolExecutor(
                self.size, multiprocessing.get_context("spawn"), _prepare, (self.niceness,)
            )
        try:
            return executor.submit(_limited, call, self.cpu_seconds).result()
        except BrokenProcessPool:
            with self._lock:
                if self._executor is executor:
                    self._executor = None
            raise


# One core is left to the site and one to the background, where the machine has that many.
FOREGROUND = Pool(
    min(max((os.cpu_count() or 1) - 2, 1), MOST_PROCESSES), niceness=10, cpu_seconds=5
)
"""For experts' moves alone, each of which has a time limit."""
# At the lowest priority of all, work would hardly move on a machine that is kept busy.
BACKGROUND = Pool(1, niceness=15, cpu_seconds=30)
"""For all else. Calls are served in order, so cut long work into calls of about a second."""


def _prepare(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    signal.signal(signal.SIGPROF, _give_up)
    os.nice(niceness)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _limited(call: Callable[[], T], cpu_seconds: float) -> T:
    # By the clock, a sound call could run out of time on a busy machine, at so low a priority.
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    try:
        return call()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _give_up(*_signal: object) -> NoReturn:
    raise OutOfTime


def _end_with_the_server() -> None:
    """Even if that is killed."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

"""Runs a pure function in another process, so that long thinking holds up no move.

The processes import this module and the function's, so neither may need Django.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

MOST_PROCESSES = 4
NICENESS = 10
"""At the lowest priority of all, work would hardly move on a machine that is kept busy."""

_making_the_pool = threading.Lock()


def run(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Waits for the result, so call it from a job and outside any transaction."""
    with _making_the_pool:
        pool = _pool()
    try:
        return pool.submit(function, *args, **kwargs).result()
    except BrokenProcessPool:
        _pool.cache_clear()  # A process was killed. The job's next attempt gets new ones.
        raise


@cache
def _pool() -> ProcessPoolExecutor:
    """It starts each process only when there is work for it, and leaves one core to the site."""
    count = min(max((os.cpu_count() or 1) - 1, 1), MOST_PROCESSES)
    # A fork would inherit the server's sockets, and locks that its threads hold.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """Even if that is killed."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

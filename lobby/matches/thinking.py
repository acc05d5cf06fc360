"""Where bots think: in the worker's thread, or in another process if they search."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing.connection import wait

import games
from games.core.game import View


def choose(game: str, level: str, view: View, legal_moves: list[str]) -> str:
    bot = games.bot(game, level)
    if bot.searches and len(legal_moves) > 1:
        try:
            return _processes().submit(bot.choose, view, legal_moves).result()
        except BrokenProcessPool:
            _processes.cache_clear()
    return bot.choose(view, legal_moves)


@cache
def _processes() -> ProcessPoolExecutor:
    count = max(1, min(3, (os.cpu_count() or 2) - 1))
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _live_with_parent)


def _live_with_parent() -> None:
    """Leave Ctrl-C to the server, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)

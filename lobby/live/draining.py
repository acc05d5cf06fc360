"""Counts the messages being answered, so that a stop, or a bot, can wait for them."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from games.core.i18n import _
from lobby.refusals import Unavailable

LONGEST_WAIT_SECONDS = 0.025
WRITING_OUT_SECONDS = 0.0005


class Drain:
    """Changed from the event loop alone."""

    def __init__(self) -> None:
        self.in_hand = 0
        self.is_closing = False
        self._lull = threading.Event()

    @contextmanager
    def handling(self) -> Iterator[None]:
        if self.is_closing:
            raise Unavailable(_("The site is restarting. Try again in a moment."))
        self.in_hand += 1
        self._lull.clear()
        try:
            yield
        finally:
            self.in_hand -= 1
            if not self.in_hand:
                self._lull.set()

    def wait_for_a_lull(self) -> None:
        """From another thread, outside a transaction. On a site that is never idle, it gives up.

        A move lets go of the interpreter at every query, and waits for any thread that takes it.
        """
        if self.in_hand and self._lull.wait(LONGEST_WAIT_SECONDS):
            time.sleep(WRITING_OUT_SECONDS)


drain = Drain()

"""Counts the messages being answered, so that a stop, or a bot, can wait for them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from lobby.refusals import Unavailable

GLANCE_SECONDS = 0.003
MOST_GLANCES = 30


class Drain:
    """Changed from the event loop alone."""

    def __init__(self) -> None:
        self.in_hand = 0
        self.is_closing = False

    @contextmanager
    def handling(self) -> Iterator[None]:
        if self.is_closing:
            raise Unavailable("The site is restarting. Try again in a moment.")
        self.in_hand += 1
        try:
            yield
        finally:
            self.in_hand -= 1

    def wait_for_a_lull(self) -> None:
        """From another thread. On a site that is never idle, it gives up."""
        for _ in range(MOST_GLANCES):
            time.sleep(GLANCE_SECONDS)
            if not self.in_hand:
                return


drain = Drain()

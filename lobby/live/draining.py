"""Lets a server that is told to stop first answer the messages that it has begun on."""

from collections.abc import Iterator
from contextlib import contextmanager

from lobby.refusals import Unavailable


class Drain:
    """Used from the event loop alone."""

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


drain = Drain()

"""Where other apps have their say in the chat."""

from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from django.dispatch import Signal

from lobby.accounts.models import Player


class Screening(NamedTuple):
    unheard: Iterable[Any]
    """The ids of the authors whose lines the reader does not want, as a subquery."""
    caution: str
    """What the reader should know before writing."""


line_is_wanted = Signal()
"""Sent with `author`, before a line is stored. A receiver can stop that by raising a `Refusal`."""

chat_is_read = Signal()
"""Sent with `reader`, who is a player. Each receiver returns a `Screening`."""


def screenings_for(reader: Player) -> list[Screening]:
    return [cast(Screening, answer) for _, answer in chat_is_read.send(Player, reader=reader)]

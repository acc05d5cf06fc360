"""The one kind of move, and its text."""

import re
from dataclasses import dataclass

from games import IllegalMove
from games.core.i18n import _
from outbid.state import State


@dataclass(frozen=True)
class Bid:
    card: int

    def __str__(self) -> str:
        return f"bid {self.card}"


def parse(state: State, seat: int, text: str) -> Bid:
    if match := re.fullmatch(r"(?:bid)?\s*([0-9]+)", text.strip().lower()):
        return Bid(int(match[1]))
    raise IllegalMove(_("Name one of your cards, as in “bid 12”."))

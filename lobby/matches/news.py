"""The last thing that happened at a table and is no move. Its page shows it for a moment."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

import msgspec

from games.core.i18n import Message, Text, lazy
from lobby.matches.models import Match
from lobby.matches.paces import length


class Event(StrEnum):
    DECLINED = "declined"
    GAVE_TIME = "gave-time"
    TOOK_OVER = "took-over"


class News(msgspec.Struct, frozen=True):
    event: Event
    at: datetime
    seat: int
    """Who did it."""
    to_seat: int = 0
    seconds: int = 0

    def sentence(self, names: Sequence[Text]) -> Message:
        name = names[self.seat]
        if self.event == Event.DECLINED:
            return lazy("{name} declined the request.", name=name)
        if self.event == Event.TOOK_OVER:
            return lazy("{name} has taken over a seat.", name=name)
        other, time = names[self.to_seat], length(self.seconds)
        return lazy("{name} gave {other} more time: {time}.", name=name, other=other, time=time)


_decoder = msgspec.json.Decoder(News)


def of(match: Match) -> News | None:
    return _decoder.decode(match.news) if match.news else None


def tell(match: Match, news: News) -> None:
    match.news = msgspec.json.encode(news).decode()

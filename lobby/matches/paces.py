"""How long a player has for each turn."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Self

from games.core.game import Game
from games.core.words import counted
from lobby.matches.models import Pace
from lobby.refusals import Invalid

MINUTE, HOUR, DAY = 60, 3600, 86400
SECONDS = {Pace.LIVE: range(10, 10 * MINUTE + 1), Pace.TURN: range(HOUR, 14 * DAY + 1)}
DEFAULT_TURN_SECONDS = 3 * DAY
RESERVE_TURNS = 2


@dataclass(frozen=True)
class Timing:
    pace: Pace
    seconds: int = 0

    @classmethod
    def checked(cls, game: Game[Any, Any], pace: str, seconds: int | None = None) -> Self:
        if pace not in Pace.values:
            raise Invalid(f"The pace must be live, turn or untimed, not {pace!r:.40}.")
        if pace == Pace.UNTIMED:
            return cls(Pace.UNTIMED)
        if seconds is None:
            seconds = game.spell_seconds if pace == Pace.LIVE else DEFAULT_TURN_SECONDS
        allowed = SECONDS[Pace(pace)]
        if seconds not in allowed:
            span = f"{in_words(allowed[0])} to {in_words(allowed[-1])}"
            raise Invalid(f"At the pace {pace}, a turn lasts from {span}.")
        return cls(Pace(pace), seconds)

    @property
    def turn(self) -> timedelta:
        return timedelta(seconds=self.seconds)

    @property
    def reserve(self) -> timedelta | None:
        return RESERVE_TURNS * self.turn if self.pace == Pace.LIVE else None

    def stops_at_night(self, asked: bool | None) -> bool:
        """Unless the host has said, clocks stop where one night could use up most of a turn."""
        return self.pace == Pace.TURN and (self.seconds < DAY if asked is None else asked)

    def __str__(self) -> str:
        if self.pace == Pace.UNTIMED:
            return "Untimed"
        return f"{'Live, ' if self.pace == Pace.LIVE else ''}{in_words(self.seconds)} a turn"


def in_words(seconds: int) -> str:
    """In the largest unit that gives a whole number."""
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= size and seconds % size == 0:
            return counted(seconds // size, unit)
    return counted(seconds, "second")

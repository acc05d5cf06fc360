"""How long a player has for each turn."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Self

from games.core.game import Game
from games.core.i18n import Message, _, lazy, nlazy, plazy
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
            raise Invalid(
                _("The pace must be live, turn or untimed, not {given}.", given=f"{pace!r:.40}")
            )
        if pace == Pace.UNTIMED:
            return cls(Pace.UNTIMED)
        if seconds is None:
            seconds = game.spell_seconds if pace == Pace.LIVE else DEFAULT_TURN_SECONDS
        allowed = SECONDS[Pace(pace)]
        if seconds not in allowed:
            raise Invalid(
                _(
                    "At the pace {pace}, a turn lasts from {shortest} to {longest}.",
                    pace=pace,
                    shortest=length(allowed[0]),
                    longest=length(allowed[-1]),
                )
            )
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

    @property
    def label(self) -> Message:
        if self.pace == Pace.UNTIMED:
            return plazy("pace", "Untimed")
        if self.pace == Pace.LIVE:
            return lazy("Live, {time} a turn", time=length(self.seconds))
        return lazy("{time} a turn", time=length(self.seconds))

    def __str__(self) -> str:
        return str(self.label)


def length(seconds: int) -> Message:
    """In the largest unit that gives a whole number."""
    if seconds and seconds % DAY == 0:
        return nlazy("{count} day", "{count} days", count=seconds // DAY)
    if seconds and seconds % HOUR == 0:
        return nlazy("{count} hour", "{count} hours", count=seconds // HOUR)
    if seconds and seconds % MINUTE == 0:
        return nlazy("{count} minute", "{count} minutes", count=seconds // MINUTE)
    return nlazy("{count} second", "{count} seconds", count=seconds)


def in_words(seconds: int) -> str:
    return str(length(seconds))

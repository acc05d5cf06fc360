"""A player's nights, and counting time with them left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, takewhile
from typing import Self
from zoneinfo import ZoneInfo

from lobby.accounts.models import Player

MOST_HOURS = 10

Span = tuple[datetime, datetime]


@dataclass(frozen=True)
class Night:
    """Hours on the player's wall, so daylight saving makes one night longer and one shorter.

    `Night()` is no night at all: its clock runs round the day.
    """

    start: int = 0
    end: int = 0
    zone: str = "UTC"

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(player.night_from, player.night_until, player.time_zone)

    @classmethod
    def parse(cls, text: str) -> Self:
        """From `str(night)`, as a seat keeps it, or from an empty text."""
        if not text:
            return cls()
        start, end, zone = text.split()
        return cls(int(start), int(end), zone)

    def __str__(self) -> str:
        return f"{self.start} {self.end} {self.zone}"

    @property
    def hours(self) -> int:
        return (self.end - self.start) % 24

    def after(self, moment: datetime, left: timedelta) -> datetime:
        """When a clock that shows `left` at this moment runs out."""
        for dusk, dawn in self._from(moment):
            evening = max(dusk - moment, timedelta())
            if left <= evening:
                break
            moment, left = dawn, left - evening
        return moment + left

    def before(self, deadline: datetime, left: timedelta) -> datetime:
        """When a clock that runs out at the deadline shows `left`."""
        for dusk, dawn in self._back_from(deadline):
            morning = max(deadline - dawn, timedelta())
            if left <= morning:
                break
            deadline, left = dusk, left - morning
        return deadline - left

    def time_left(self, moment: datetime, deadline: datetime) -> timedelta:
        nights = self.between(moment, deadline)
        asleep = (min(dawn, deadline) - max(dusk, moment) for dusk, dawn in nights)
        return max(deadline - moment - sum(asleep, timedelta()), timedelta())

    def between(self, moment: datetime, deadline: datetime) -> list[Span]:
        """The nights that reach into this time, each whole."""
        if deadline <= moment:
            return []
        return list(takewhile(lambda night: night[0] < deadline, self._from(moment)))

    def _from(self, moment: datetime) -> Iterator[Span]:
        return (night for night in self._walk(moment, 1) if night[1] > moment)

    def _back_from(self, moment: datetime) -> Iterator[Span]:
        return (night for night in self._walk(moment, -1) if night[0] < moment)

    def _walk(self, moment: datetime, step: int) -> Iterator[Span]:
        if not self.hours:
            return
        today = moment.astimezone(ZoneInfo(self.zone)).date()
        for days in count(-step, step):
            yield self._beginning_on(today + timedelta(days))

    def _beginning_on(self, day: date) -> Span:
        # Adding to a local time moves the hands of the clock. Only in UTC does it measure time.
        dusk = datetime.combine(day, time(self.start), ZoneInfo(self.zone))
        return dusk.astimezone(UTC), (dusk + timedelta(hours=self.hours)).astimezone(UTC)

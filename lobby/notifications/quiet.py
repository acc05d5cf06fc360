"""Quiet hours, which follow the clock on the player's wall."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class QuietHours:
    start: time
    end: time
    zone: ZoneInfo

    def covers(self, moment: datetime) -> bool:
        clock = moment.astimezone(self.zone).time()
        if self.start <= self.end:
            return self.start <= clock < self.end
        return clock >= self.start or clock < self.end

    def first_moment_after(self, moment: datetime) -> datetime:
        """The moment itself, unless it is quiet."""
        return self._leave(moment, MINUTE)

    def last_moment_before(self, moment: datetime) -> datetime:
        return self._leave(moment, -MINUTE)

    def _leave(self, moment: datetime, step: timedelta) -> datetime:
        # Walking in UTC needs no rule for the times that daylight saving skips or repeats.
        while self.covers(moment):
            moment = moment.astimezone(UTC).replace(second=0, microsecond=0) + step
        return moment

"""All that can cost a player the match or the rating. Wherever they agree to it, it is this."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from math import ceil
from typing import Self

from django.utils import timezone
from django.utils.safestring import SafeString
from msgspec import Struct, structs

from games.core.i18n import Message, Text, lazy, nlazy, plazy
from lobby.boards.jinja import cached, macro_named
from lobby.matches import installed
from lobby.matches.models import Match, Pace
from lobby.matches.opening import Plan
from lobby.matches.paces import DAY, Timing, length
from lobby.matches.states import Chair, MatchState
from lobby.tables.rulebook import house_rules


class Term(Struct, frozen=True):
    text: Text
    is_warning: bool = False
    """It is rare and costly, so it stands out."""


class Holiday(Struct, frozen=True):
    """In days and not in dates, so that it reads the same in every time zone."""

    name: str
    days: int
    begins_in_days: int = 0

    @classmethod
    def of(cls, chair: Chair) -> Iterator[Self]:
        now, day = timezone.now(), timedelta(days=1)
        if chair.away_until and chair.away_until > now:
            yield cls(chair.shown_name, ceil((chair.away_until - now) / day))
        if chair.booked_holiday and chair.booked_holiday[0] > now:
            begins, ends = chair.booked_holiday
            # Rounded, as a change to winter time makes it an hour longer.
            yield cls(
                chair.shown_name, max(round((ends - begins) / day), 1), ceil((begins - now) / day)
            )

    @property
    def text(self) -> Message:
        time = length(self.days * DAY)
        if not self.begins_in_days:
            return lazy("{name} is on holiday for {time}", name=self.name, time=time)
        return nlazy(
            "{name} goes on holiday in {count} day, for {time}",
            "{name} goes on holiday in {count} days, for {time}",
            name=self.name,
            count=self.begins_in_days,
            time=time,
        )


class Terms(Struct, frozen=True):
    timing: Timing
    is_rated: bool
    timeout_forfeits: bool = False
    asked_night_stop: bool | None = None
    rules: tuple[Text, ...] = ()
    holidays: tuple[Holiday, ...] = ()

    @classmethod
    def of(cls, table: Match | MatchState, *, is_rated: bool) -> Self:
        return cls(
            Timing(Pace(table.pace), table.turn_seconds),
            is_rated,
            table.timeout_forfeits,
            table.asked_night_stop,
            tuple(house_rules(table.rules, table.options, table.size)),
        )

    @classmethod
    def of_plan(cls, plan: Plan) -> Self:
        """For a match that the site will arrange, whose plan names its pace and its rating."""
        game = installed.rules_of(plan.game)
        return cls(
            Timing.checked(game, plan.pace or "", plan.turn_seconds),
            bool(plan.rated),
            plan.timeout_forfeits,
            plan.stops_at_night,
            tuple(house_rules(game, plan.options, plan.players)),
        )

    def with_holidays(self, chairs: Iterable[Chair]) -> Self:
        """For one who is about to sit down with these players."""
        away = (holiday for chair in chairs for holiday in Holiday.of(chair))
        return structs.replace(self, holidays=tuple(away))

    def at(self, timing: Timing) -> Self:
        """What they would be at another pace."""
        return structs.replace(self, timing=timing)

    @property
    def one_timeout_loses(self) -> bool:
        return self.timeout_forfeits and self.timing.pace != Pace.UNTIMED

    def __iter__(self) -> Iterator[Term]:
        yield Term(self.timing.label)
        yield Term(plazy("match", "Rated") if self.is_rated else plazy("match", "Friendly"))
        if self.one_timeout_loses:
            yield Term(lazy("One timeout loses"), is_warning=True)
        if self.timing.stops_at_night(self.asked_night_stop):
            yield Term(lazy("Clocks stop at night"))
        elif self.timing.stops_at_night(None):  # As a player would expect them to.
            yield Term(lazy("Clocks run at night"), is_warning=True)
        yield from map(Term, self.rules)
        if self.timing.pace != Pace.LIVE:  # A holiday stops no live clock.
            yield from (Term(holiday.text, is_warning=True) for holiday in self.holidays)

    def __str__(self) -> str:
        return " · ".join(str(term.text) for term in self)

    @property
    def html(self) -> SafeString:
        return SafeString(cached(macro_named("tables/terms.jinja#terms"), self))

"""All that can cost a player the match or the rating. Wherever they agree to it, it is this."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from math import ceil
from typing import Self

from django.utils import timezone
from django.utils.safestring import SafeString
from msgspec import Struct, structs

from games.core.words import counted
from lobby.boards.jinja import cached, macro_named
from lobby.matches import installed
from lobby.matches.models import Match, Pace
from lobby.matches.opening import Plan
from lobby.matches.paces import Timing
from lobby.matches.states import Chair, MatchState
from lobby.tables.rulebook import house_rules


class Term(Struct, frozen=True):
    text: str
    is_warning: bool = False
    """It is rare and costly, so it stands out."""


class Terms(Struct, frozen=True):
    timing: Timing
    is_rated: bool
    timeout_forfeits: bool = False
    asked_night_stop: bool | None = None
    rules: tuple[str, ...] = ()
    holidays: tuple[tuple[str, int], ...] = ()
    """The name of each player who is away, and for how many more days."""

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
        now = timezone.now()
        # In days and not as a date, so that it reads the same in every time zone.
        away = [
            (chair.name, ceil((chair.away_until - now) / timedelta(days=1)))
            for chair in chairs
            if chair.away_until and chair.away_until > now
        ]
        return structs.replace(self, holidays=tuple(away))

    def at(self, timing: Timing) -> Self:
        """What they would be at another pace."""
        return structs.replace(self, timing=timing)

    @property
    def one_timeout_loses(self) -> bool:
        return self.timeout_forfeits and self.timing.pace != Pace.UNTIMED

    def __iter__(self) -> Iterator[Term]:
        yield Term(str(self.timing))
        yield Term("Rated" if self.is_rated else "Friendly")
        if self.one_timeout_loses:
            yield Term("One timeout loses", is_warning=True)
        if self.timing.stops_at_night(self.asked_night_stop):
            yield Term("Clocks stop at night")
        elif self.timing.stops_at_night(None):  # As a player would expect them to.
            yield Term("Clocks run at night", is_warning=True)
        yield from map(Term, self.rules)
        if self.timing.pace != Pace.LIVE:  # A holiday stops no live clock.
            for name, days in self.holidays:
                yield Term(f"{name} is on holiday for {counted(days, 'day')}", is_warning=True)

    def __str__(self) -> str:
        return " · ".join(term.text for term in self)

    @property
    def html(self) -> SafeString:
        return SafeString(cached(macro_named("tables/terms.jinja#terms"), self))

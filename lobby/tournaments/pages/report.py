"""What all who look at a tournament share. It is read and drawn once for each revision."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, cast

from django.utils.safestring import SafeString

from games.core.i18n import current_language
from games.core.words import figure
from lobby.matches.models import OVER
from lobby.tournaments import pairing, states
from lobby.tournaments.models import Entrant, Format, Presence, Tournament
from lobby.tournaments.states import RoundState, TableState, TournamentState

T = TypeVar("T")

MOST_KEPT = 20
ENTRANTS_A_SECOND = 40


def points_text(points: float) -> str:
    return figure(round(points, 2))


@dataclass(frozen=True)
class Row:
    """A line of the standings."""

    number: int
    """From 1. Unlike a place, it is never shared."""
    entrant: Entrant
    standing: pairing.Standing
    playing: TableState | None


class Report:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        # A result has every viewer ask at once. All but the first wait for that one's work.
        self._lock = threading.RLock()
        self._state: TournamentState | None = None
        self._kept: dict[Hashable, object] = {}

    @property
    def state(self) -> TournamentState:
        with self._lock:
            if self._state is None:
                self._state = states.state_of(self.tournament)
            return self._state

    def drawn(self, draw: Callable[..., SafeString], *arguments: Hashable) -> SafeString:
        """`draw(report, *arguments)`, which must show no local time and nobody's own matters."""
        return self._once((draw, arguments, current_language()), lambda: draw(self, *arguments))

    def worked_out(self, work: Callable[["Report"], T]) -> T:
        """`work(report)`, which must hold no text."""
        return self._once(work, lambda: work(self))

    def _once(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if key not in self._kept:
                self._kept[key] = make()
            return cast(T, self._kept[key])

    @property
    def rounds(self) -> list[RoundState]:
        return self.state.rounds

    @cached_property
    def round_count(self) -> int | None:
        """None while it is not known."""
        if not self.rounds:
            return self.tournament.round_count
        if self.tournament.format == Format.KNOCKOUT and not self.tournament.is_over:
            return None
        expected = pairing.expected_rounds(self.state.draw)
        return expected and max(expected, len(self.rounds))

    @cached_property
    def unfinished(self) -> list[TableState]:
        return [it for last in self.rounds[-1:] for it in last.tables if it.status not in OVER]

    @cached_property
    def rows(self) -> list[Row]:
        playing = {it.pk: table for table in self.unfinished for it in table.entrants}
        with self._lock:
            standings = self.state.standings
        return [
            Row(number, self.state.entrants[it.player], it, playing.get(it.player))
            for number, it in enumerate(standings, 1)
        ]

    @cached_property
    def rows_by_player(self) -> dict[int, Row]:
        return {row.entrant.player_id: row for row in self.rows}

    @cached_property
    def knocked_out(self) -> set[int]:
        """Entrants' ids."""
        if self.tournament.format != Format.KNOCKOUT or not self.rounds:
            return set()
        draw = self.state.draw
        ties = pairing.ties_of(draw, draw.played[-1])
        left = [it for tie in ties for it in (*tie.through, *tie.undecided)]
        return set(draw.entrants) - {*left, *draw.played[-1].byes}

    @property
    def seconds_between_updates(self) -> int:
        """A larger field has more viewers and more results, so each page asks less often."""
        return 1 + len(self.rows) // ENTRANTS_A_SECOND

    @cached_property
    def has_absences(self) -> bool:
        return any(table.absent for table in self.state.draw.tables())

    @cached_property
    def podium(self) -> dict[int, list[Entrant]]:
        steps: dict[int, list[Entrant]] = {}
        for row in self.rows:
            if row.entrant.podium_place:
                steps.setdefault(row.entrant.podium_place, []).append(row.entrant)
        return steps

    @cached_property
    def removable(self) -> list[Entrant]:
        entrants = [it for it in self.state.entrants.values() if it.presence != Presence.REMOVED]
        return sorted(entrants, key=lambda it: it.player.username.casefold())


_lock = threading.Lock()
_kept: OrderedDict[str, Report] = OrderedDict()


def report_of(tournament: Tournament) -> Report:
    with _lock:
        report = _kept.pop(tournament.pk, None)
        if report is None or report.tournament.revision != tournament.revision:
            report = Report(tournament)
        _kept[tournament.pk] = report
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return report

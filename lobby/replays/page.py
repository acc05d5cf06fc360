"""Works out what a replay's page shows, for one vantage after one move."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString

import games
from games.core.events import Event, Names
from games.core.i18n import _, lazy, ngettext
from games.core.words import listed
from lobby.boards import drawing
from lobby.boards.log_lines import Line, lines_of
from lobby.boards.sight import Sight, Step
from lobby.matches.log import RECENT_ENTRIES, Entry, entry_of_played
from lobby.matches.models import Outcome
from lobby.matches.states import Chair
from lobby.replays.advice import Advice, advice_for, describe
from lobby.replays.chart import Chart, chart_of
from lobby.replays.fields import SiteMove
from lobby.replays.sources import Source
from lobby.replays.vantage import Vantage

LOG_STRETCH = 50
"""The log has the stretch of moves that holds this one, and one more on each side."""

_ENDINGS = {"aborted": lazy("The match was called off."), "voided": lazy("The match was voided.")}


@dataclass(frozen=True)
class Decision:
    """The choice that a player had before them."""

    chair: Chair
    advice: Advice
    instead: str
    """What they played, if it was anything else."""
    is_made: bool


@dataclass(frozen=True)
class ReplayPage:
    source: Source
    vantage: Vantage
    number: int
    """How many moves have been made."""
    wants_advice: bool = False

    @cached_property
    def last(self) -> int:
        return self.source.timeline.length

    @property
    def shows_advice(self) -> bool:
        return self.wants_advice and self.source.allows_advice

    def link(self, number: int, *, advice: bool | None = None) -> str:
        link = f"?move={min(max(number, 0), self.last)}&view={self.vantage.key}"
        return f"{link}&advice=on" if (self.shows_advice if advice is None else advice) else link

    @cached_property
    def table(self) -> games.Table:
        return self.source.timeline.table_at(self.number)

    @cached_property
    def chairs(self) -> list[Chair]:
        """As they were then."""
        must_act = self.table.must_act()
        last_moves = {entry.seat: entry.number for entry in self._entries}
        return [
            Chair(
                id=chair.id,
                name=chair.name,
                number=seat,
                player_id=chair.player_id,
                bot_level=chair.bot_level,
                is_guest=chair.is_guest,
                on_turn=seat in must_act,
                last_move=last_moves.get(seat, 0),
                has_left=seat in self.table.state.left,
                is_knocked_out=seat in self.table.state.knocked_out,
                place=chair.place if self.number == self.last else None,
            )
            for seat, chair in enumerate(self.source.chairs)
        ]

    @property
    def board(self) -> SafeString:
        return drawing.board(self._sight(self.vantage.seat))

    @property
    def hands(self) -> list[tuple[Chair, SafeString]]:
        seats = range(len(self.chairs)) if self.vantage.sees_all else ()
        return [(self.chairs[seat], drawing.hand(self._sight(seat))) for seat in seats]

    @property
    def scores(self) -> list[int]:
        return self.source.game.swing(self.table.typed_view(None))[1]

    @property
    def score_label(self) -> str:
        return self.source.game.swing(self.table.typed_view(None))[0]

    @cached_property
    def chart(self) -> Chart:
        return chart_of(self.source.timeline.scores, self.number)

    @property
    def stretch(self) -> tuple[int, int]:
        """The log has the moves after the first of these, up to the second."""
        start = self.number // LOG_STRETCH * LOG_STRETCH
        return max(start - LOG_STRETCH, 0), min(start + 2 * LOG_STRETCH, self.last)

    @cached_property
    def lines(self) -> list[Line]:
        reader = self.vantage.seat if self.vantage.seat == self.source.own_seat else None
        steps = [
            Step(number, move.seat, move.by, self._seen(played))
            for number, move, played in self._played
        ]
        return lines_of(steps, Names([chair.shown_name for chair in self.chairs], reader))

    @cached_property
    def line(self) -> Line | None:
        """The last thing that had been seen to happen."""
        return next((line for line in reversed(self.lines) if line.number <= self.number), None)

    @property
    def sentence(self) -> str:
        return self.line.text if self.line else _("The game is set up.")

    @property
    def outcome(self) -> str:
        if winners := [chair.shown_name for chair in self.chairs if chair.place == 1]:
            return self._victory(winners)
        if self.number < self.last:
            return ""
        if any(chair.outcome == Outcome.LOST for chair in self.source.chairs):
            return _("Every player left, so nobody won.")
        return str(_ENDINGS.get(self.source.ending, ""))

    def _victory(self, winners: list[str]) -> str:
        is_declared = self.source.ending == "declared"
        if len(winners) == len(self.chairs):
            return _("A draw by the staff's ruling.") if is_declared else _("A draw.")
        count, names = len(winners), listed(winners)
        if is_declared:
            return ngettext(
                "{names} won by the staff's ruling.",
                "{names} won by the staff's ruling.",
                count,
                names=names,
            )
        return ngettext("{names} won.", "{names} won.", count, names=names)

    @cached_property
    def decision(self) -> Decision | None:
        """The next move's, or at the end of a running match the viewer's own."""
        made = self.source.timeline.record.moves[self.number] if self.number < self.last else None
        seat = made.seat if made else self.vantage.seat
        if not self.shows_advice or seat is None or not self.vantage.knows(seat):
            return None
        if (advice := advice_for(self.table, seat)) is None:
            return None
        instead = describe(self.table, seat, made.move) if made and made.move != advice.move else ""
        return Decision(self.chairs[seat], advice, instead, is_made=made is not None)

    @cached_property
    def _played(self) -> list[tuple[int, SiteMove, games.Played]]:
        return list(self.source.timeline.played(*self.stretch))

    @cached_property
    def _entries(self) -> list[Entry]:
        return [
            entry_of_played(number, played, move.by)
            for number, move, played in self._played
            if self.number - RECENT_ENTRIES < number <= self.number
        ]

    def _sight(self, seat: int | None) -> Sight:
        return drawing.sight_of(self.table, seat, self.chairs, self._entries)

    def _seen(self, played: games.Played) -> list[Event]:
        if self.vantage.sees_all:
            return played.events
        return self.table.seen_by(played, self.vantage.seat)

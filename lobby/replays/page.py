"""Works out what a replay's page shows, for one vantage after one move."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

import msgspec
from django.utils.safestring import SafeString

import games
from games.core.events import Event, Names, sentences
from games.core.i18n import _, lazy, ngettext
from games.core.table import FORFEIT
from games.core.words import listed
from lobby.boards import drawing
from lobby.boards.log_lines import Line, lines_of
from lobby.boards.sight import Sight, Step
from lobby.matches.log import RECENT_ENTRIES, Entry, entry_of_played
from lobby.matches.models import MadeBy, Outcome
from lobby.matches.states import Chair
from lobby.replays.advice import Advice, Position, advice_for, describe, must_wait_for
from lobby.replays.chart import Chart, chart_of
from lobby.replays.fields import SiteMove
from lobby.replays.percent import percent
from lobby.replays.report import Mistake, Report
from lobby.replays.sources import Source
from lobby.replays.vantage import Vantage

LOG_STRETCH = 50
"""The log has the stretch of moves that holds this one, and one more on each side."""
MOVES_REMEMBERED = 2_000
"""How far back the expert looks."""

_ENDINGS = {"aborted": lazy("The match was called off."), "voided": lazy("The match was voided.")}


@dataclass(frozen=True)
class Decision:
    """The choice that a player had before them."""

    chair: Chair
    advice: Advice | None
    """None while the expert has yet to be waited for."""
    instead: str
    """What they played, if it was anything else."""
    is_made: bool
    is_compared: bool = False
    """Whether the expert could try what they played, as it cannot a forfeit."""


@dataclass(frozen=True)
class ReplayPage:
    source: Source
    vantage: Vantage
    number: int
    """How many moves have been made."""
    wants_advice: bool = False
    can_wait: bool = True
    """For the expert. A script asks first without, so that stepping stays quick."""
    report: Report | None = None
    wants_shown: str = ""
    """At a mistake, "better" or "played" puts that move on the board."""

    @cached_property
    def last(self) -> int:
        return self.source.timeline.length

    @property
    def shows_advice(self) -> bool:
        return self.wants_advice and self.source.allows_advice

    def link(self, number: int, *, advice: bool | None = None, show: str = "") -> str:
        link = f"?move={min(max(number, 0), self.last)}&view={self.vantage.key}"
        link += "&advice=on" if (self.shows_advice if advice is None else advice) else ""
        link += "&review=on" if self.report else ""
        return f"{link}&show={show}" if show else link

    @property
    def table(self) -> games.Table:
        return self._on_the_board[0]

    @cached_property
    def mistake(self) -> Mistake | None:
        """If the next move is one, and the vantage may know what could have been played."""
        mistakes = self.report.mistakes if self.report else []
        here = (it for it in mistakes if it.number == self.number)
        return next((it for it in here if self.vantage.knows(it.doubt.seat)), None)

    @property
    def next_mistake(self) -> Mistake | None:
        mistakes = self.report.mistakes if self.report else []
        return next((it for it in mistakes if it.number > self.number), None)

    @property
    def shown(self) -> str:
        return self.wants_shown if self.mistake and self.wants_shown in ("better", "played") else ""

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
    def scores(self) -> list[int] | list[str]:
        if self.report:
            return [percent(chance) for chance in self.report.review.chances_at(self.number)]
        return self.source.game.swing(self.table.typed_view(None))[1]

    @property
    def score_label(self) -> str:
        if self.report:
            return _("Chance of winning")
        return self.source.game.swing(self.table.typed_view(None))[0]

    @cached_property
    def chart(self) -> Chart:
        if self.report:
            return self.report.chart(self.number)
        return chart_of(self.source.timeline.scores, self.number)

    @property
    def stretch(self) -> tuple[int, int]:
        """The log has the moves after the first of these, up to the second."""
        start = self.number // LOG_STRETCH * LOG_STRETCH
        return max(start - LOG_STRETCH, 0), min(start + 2 * LOG_STRETCH, self.last)

    @cached_property
    def lines(self) -> list[Line]:
        steps = [
            Step(number, move.seat, move.by, self._seen(played))
            for number, move, played in self._played
        ]
        return lines_of(steps, self._names)

    @cached_property
    def line(self) -> Line | None:
        """The last thing that had been seen to happen."""
        return next((line for line in reversed(self.lines) if line.number <= self.number), None)

    @property
    def sentence(self) -> str:
        if trial := self._on_the_board[1]:
            told = self._told(trial)
            return _("Instead: {what}", what=told) if self.shown == "better" else told
        so_far = [played for number, _move, played in self._played if number <= self.number]
        if not so_far:
            return _("The game is set up.")
        told, count = self._told(so_far[-1]), self._run(so_far)
        return _("{what} ({count} times in a row)", what=told, count=count) if count > 1 else told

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
        table = self.source.timeline.table_at(self.number) if self.shown else self.table
        if not table.legal_moves(seat):
            return None
        played = made.move if made and made.move != FORFEIT else None
        position = Position(self.source.url, table, seat, self._logged, played)
        if not self.can_wait and must_wait_for(position):
            return Decision(self.chairs[seat], None, "", is_made=made is not None)
        advice = advice_for(position)
        differs = made and advice and made.move != advice.move
        instead = describe(table, seat, made.move) if made and differs else ""
        return Decision(self.chairs[seat], advice, instead, made is not None, played is not None)

    @cached_property
    def _on_the_board(self) -> tuple[games.Table, games.Played | None]:
        """The table, and the move that has been tried on it."""
        table = self.source.timeline.table_at(self.number)
        if not (self.mistake and self.shown):
            return table, None
        comparison = self.mistake.comparison
        move = comparison.move if self.shown == "better" else comparison.other
        return table, table.play(self.mistake.doubt.seat, move)[0]

    @cached_property
    def _names(self) -> Names:
        reader = self.vantage.seat if self.vantage.seat == self.source.own_seat else None
        return Names([chair.shown_name for chair in self.chairs], reader)

    def _told(self, played: games.Played) -> str:
        """The log passes over some moves, such as the end of a turn. A caption cannot."""
        names, seat = self._names, played.seat
        if told := " ".join(sentences(self._seen(played), names)):
            return told
        if seat not in self.table.must_act():
            return drawing.sentence(self._sight(None))
        if not self.vantage.knows(seat):
            moved = _("{name} made a move.", name=names.seats[seat])
            return f"{drawing.sentence(self._sight(None))} {moved}"
        move = describe(self.source.timeline.table_at(self.table.version - 1), seat, played.move)
        return names.about(seat, _("You chose: {move}"), _("{name} chose: {move}"), move=move)

    def _run(self, moves: list[games.Played]) -> int:
        """How many of the last moves get the same caption, such as cards taken one by one."""

        def looks(played: games.Played) -> tuple[int, str]:
            told = " ".join(sentences(self._seen(played), self._names))
            return played.seat, told or (played.move if self.vantage.knows(played.seat) else "")

        seat, told = last = looks(moves[-1])
        if told in ("", moves[-1].move) and seat not in self.table.must_act():
            return 1  # Its caption tells who is next.
        return len(list(takewhile(last.__eq__, map(looks, reversed(moves)))))

    def _logged(self) -> list[str]:
        remembered = self.source.timeline.played(
            max(self.number - MOVES_REMEMBERED, 0), self.number
        )
        return [msgspec.json.encode(played.events).decode() for *_rest, played in remembered]

    @cached_property
    def _played(self) -> list[tuple[int, SiteMove, games.Played]]:
        return list(self.source.timeline.played(*self.stretch))

    @cached_property
    def _entries(self) -> list[Entry]:
        entries = [
            entry_of_played(number, played, move.by)
            for number, move, played in self._played
            if self.number - RECENT_ENTRIES < number <= self.number
        ]
        if trial := self._on_the_board[1]:
            entries.append(entry_of_played(self.number + 1, trial, MadeBy.PLAYER))
        return entries

    def _sight(self, seat: int | None) -> Sight:
        return drawing.sight_of(self.table, seat, self.chairs, self._entries)

    def _seen(self, played: games.Played) -> list[Event]:
        if self.vantage.sees_all:
            return played.events
        return self.table.seen_by(played, self.vantage.seat)

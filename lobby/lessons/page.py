"""Works out what a lesson's page shows."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.safestring import SafeString

import games
from games.core.i18n import pgettext
from lobby.boards import drawing
from lobby.boards.lessons import Task
from lobby.boards.log_lines import Line, lines_of
from lobby.boards.sight import Sight
from lobby.lessons.progress import LEARNER, Progress
from lobby.matches.deal import Ticket
from lobby.matches.log import Entry, entry_of_played
from lobby.matches.models import MadeBy
from lobby.matches.states import Chair


def address(progress: Progress) -> str:
    return reverse("lesson", args=(progress.game, progress.key))


@dataclass(frozen=True)
class LessonPage:
    progress: Progress
    moves_shown: int
    """Replies come one at a time, so it can be fewer than were made."""
    csrf_token: str

    @property
    def is_waiting(self) -> bool:
        """Whether a reply is still to come."""
        return self.moves_shown < len(self.progress.played)

    @property
    def task(self) -> Task | None:
        """The words that led to a move stay until it has been answered."""
        previous = self.progress.previous
        return previous.task if previous and self.is_waiting else self.progress.task

    @property
    def is_finished(self) -> bool:
        return self.task is None and self.progress.next_chapter is None

    @property
    def back(self) -> str:
        return address(previous) if (previous := self.progress.previous) else ""

    @property
    def onward(self) -> str:
        chapter = self.progress.next_chapter
        return address(chapter) if chapter and self.task is None else ""

    @property
    def shares_done(self) -> list[float]:
        """Of each chapter, from 0 to 1."""
        progress = self.progress
        done = progress.number - 1 + len(progress.choices) / len(progress.turns)
        return [min(max(done - index, 0), 1) for index in range(len(progress.lesson.chapters))]

    @cached_property
    def ticket(self) -> Ticket:
        return Ticket.new()

    @property
    def board(self) -> SafeString:
        return drawing.board(self.sight)

    @property
    def lines(self) -> list[Line]:
        return lines_of(self.sight.steps, self.sight.names)

    @cached_property
    def sight(self) -> Sight:
        table = self.progress.table_at(self.moves_shown)
        entries = [
            entry_of_played(number, it, MadeBy.PLAYER)
            for number, it in enumerate(self.progress.played[: self.moves_shown], 1)
        ]
        lit = [] if self.is_waiting else self.progress.lit
        chairs = self._chairs(table, entries)
        return drawing.sight_of(
            table, LEARNER, chairs, entries, legal_moves=lit, csrf_token=self.csrf_token
        )

    def _chairs(self, table: games.Table, entries: list[Entry]) -> list[Chair]:
        names = [pgettext("seat", "You"), *self.progress.lesson.opponents][: table.players]
        last_moves = {entry.seat: entry.number for entry in entries}
        return [
            Chair(
                id=seat,
                name=name,
                number=seat,
                bot_level="" if seat == LEARNER else "casual",
                on_turn=seat in table.must_act(),
                last_move=last_moves.get(seat, 0),
                place=table.result[seat] if table.result else None,
            )
            for seat, name in enumerate(names)
        ]

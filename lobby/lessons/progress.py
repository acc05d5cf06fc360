"""Where a learner is in a lesson. It is all in the address, and is played anew for each request."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Self

import games
from games.core.i18n import _, lazy
from games.core.words import listed
from lobby.boards.lessons import Chapter, Lesson, Script, Task
from lobby.boards.registry import presenter_of
from lobby.refusals import Invalid, NotFound

LEARNER = 0
SEED = 0
MOST_LISTED = 4
NO_SUCH_PLACE = lazy("The lesson has no such page. It may have changed since this link was made.")


@dataclass(frozen=True)
class Progress:
    game: str
    number: int
    """The chapter's, from 1."""
    choices: tuple[int, ...] = ()
    """For each of the learner's moves in this chapter, which of the wanted ones it was."""

    @classmethod
    def read(cls, game: str, key: str) -> Self:
        number, *choices = map(int, key.split("-"))
        progress = cls(game, number, tuple(choices))
        if not 1 <= number <= len(progress.lesson.chapters) or len(choices) > len(progress.turns):
            raise NotFound(str(NO_SUCH_PLACE))
        return progress

    @property
    def key(self) -> str:
        return "-".join(map(str, (self.number, *self.choices)))

    @property
    def lesson(self) -> Lesson:
        if (lesson := presenter_of(self.game).lesson) is None:
            raise NotFound(_("This game has no lesson."))
        return lesson

    @property
    def chapter(self) -> Chapter:
        return self.lesson.chapters[self.number - 1]

    @cached_property
    def turns(self) -> list[tuple[Task, Script]]:
        """For each move that the chapter asks for, its task and the replies to it."""
        return [
            (task, task.replies if turn == task.times else ())
            for task in self.chapter.tasks
            for turn in range(1, task.times + 1)
        ]

    @property
    def task(self) -> Task | None:
        """None at the chapter's end."""
        made = len(self.choices)
        return self.turns[made][0] if made < len(self.turns) else None

    @property
    def previous(self) -> Self | None:
        if self.choices:
            return replace(self, choices=self.choices[:-1])
        return replace(self, number=self.number - 1) if self.number > 1 else None

    @property
    def next_chapter(self) -> Self | None:
        is_last = self.number == len(self.lesson.chapters)
        return None if is_last else replace(self, number=self.number + 1, choices=())

    @cached_property
    def played(self) -> list[games.Played]:
        """Every move of the chapter so far, whoever made it."""
        return list(self._play(self._start()))

    def table_at(self, version: int) -> games.Table:
        table = self._start()
        for played in self.played[:version]:
            table.play(played.seat, played.move)
        return table

    @cached_property
    def table(self) -> games.Table:
        return self.table_at(len(self.played))

    @property
    def wanted(self) -> list[str]:
        return _matching(self.table, self.task.moves) if self.task else []

    @property
    def examples(self) -> list[str]:
        """Some of the wanted moves, to type."""
        return [self.table.game.as_typed(move) for move in self.wanted[:MOST_LISTED]]

    @property
    def lit(self) -> list[str]:
        return _matching(self.table, [*self.task.moves, *self.task.also_lit]) if self.task else []

    @property
    def pointer(self) -> str:
        """The answer to a move that the rules allow and the lesson does not want."""
        if self.task is None:
            return _("That was this chapter's last move.")
        return _("Not this time. {task}", task=self.task.asks)

    def after(self, text: str) -> Self:
        """With this move made and answered. One line can stand for several moves."""
        if self.task is None:
            raise Invalid(self.pointer)
        if text.strip() == "?":
            moves = listed(self.examples, "or")
            raise Invalid(_("Here you can type {moves}.", moves=moves))
        try:
            made = self.table_at(len(self.played)).play(LEARNER, text)
        except games.IllegalMove as error:
            raise Invalid(str(error)) from error
        progress = self
        for played in made:
            if played.move not in progress.wanted:
                raise Invalid(self.pointer)
            choice = progress.wanted.index(played.move)
            progress = replace(progress, choices=(*progress.choices, choice))
        return progress

    def _start(self) -> games.Table:
        chapter = self.chapter
        return games.start(self.game, chapter.players, SEED, chapter.options, chapter.position)

    def _play(self, table: games.Table) -> Iterator[games.Played]:
        yield from _scripted(table, self.chapter.prelude)
        for choice, (task, replies) in zip(self.choices, self.turns, strict=False):
            wanted = _matching(table, task.moves)
            if choice >= len(wanted):
                raise NotFound(str(NO_SUCH_PLACE))
            yield from _scripted(table, [(LEARNER, wanted[choice]), *replies])


def _scripted(table: games.Table, script: Script) -> Iterator[games.Played]:
    for seat, move in script:
        yield from table.play(seat, move)


def _matching(table: games.Table, patterns: Sequence[str]) -> list[str]:
    legal = table.legal_moves(LEARNER)
    return [move for move in legal if any(fnmatchcase(move, it) for it in patterns)]

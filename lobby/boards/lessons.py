"""The form in which a board's `lesson.py` writes its `LESSON`. lobby/lessons/ plays it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.core.i18n import Text, translated

Script = Sequence[tuple[int, str]]
"""Moves that are made for the learner, each after the seat that makes it."""


@translated
@dataclass(frozen=True)
class Task:
    """One thing to learn, and the move that shows it. A phone fits 175 characters of its words."""

    tells: Text
    asks: Text
    """What to do. It is also the answer to any other move that the rules would allow."""
    moves: Sequence[str]
    """The legal moves that will do, with `*` for any text. The board lights these."""
    replies: Script = ()
    """They must be legal after each of the moves."""
    times: int = 1
    """How many such moves are wanted before the replies."""
    also_lit: Sequence[str] = ()
    """Moves that will not do, but without which the board would not show the wanted control."""


@translated
@dataclass(frozen=True, kw_only=True)
class Chapter:
    """Some tasks at one table, at which the learner has seat 0."""

    title: Text
    tasks: Sequence[Task]
    closing: Text
    players: int = 2
    position: Mapping[str, Any] | None = None
    options: Mapping[str, Any] | None = None
    prelude: Script = ()
    """Leads from the position to the first task."""


@dataclass(frozen=True)
class Lesson:
    chapters: Sequence[Chapter]
    """The last should end with the learner's win."""
    opponents: Sequence[str] = ("Robin", "Sam")
    """The names of seat 1 and onwards."""
    stylesheets: Sequence[str] = ()
    """Static paths, to follow the board's own."""

"""How a game looks at a terminal. A game's `terminal` module may export its own `DISPLAY`.

Lines and labels are plain strings with tags for colour, as in "[red]7h[/]". Nothing here prints.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

import msgspec

from games.core.events import Names
from games.core.game import ViewT
from games.core.i18n import Text

SEAT_COLOURS = ("red", "bright_blue", "green", "yellow", "magenta", "cyan")


@dataclass(frozen=True)
class Answer:
    label: str
    then: "str | Question"
    """The move's text, or what must be asked next."""


@dataclass(frozen=True)
class Question:
    text: str = ""
    answers: dict[int, Answer] = field(default_factory=dict)
    read: Callable[[str], "str | Question"] = str
    """What to make of a line that is not the number of an answer."""


def numbered(answers: Iterable[Answer]) -> dict[int, Answer]:
    return dict(enumerate(answers, 1))


def paint(text: object, style: str) -> str:
    return f"[{style}]{text}[/]"


def seat_colour(seat: int) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


class Display(Generic[ViewT]):
    """Fits any game: it lists the view, and numbers the legal moves."""

    guide: Text = ""
    """How to write this game's moves."""
    empty_line_repeats = False
    asks_for_players = False
    """Whether a player who starts the game at a keyboard, with no flags, is asked how many play."""
    asks_for_options: Mapping[str, Text] = {}
    """The options that such a player is asked for, each with its question."""

    def picture(self, view: ViewT) -> list[str]:
        """A drawing too large to show again until it changes."""
        return []

    def header(self, view: ViewT, names: Names) -> list[str]:
        """The table, as everyone sees it."""
        fields = msgspec.to_builtins(view).items()
        return [_untagged(f"{key}: {json.dumps(value)}") for key, value in fields]

    def hand(self, view: ViewT, legal_moves: Sequence[str]) -> list[str]:
        return []

    def menu(self, view: ViewT, legal_moves: Sequence[str], names: Names) -> Question:
        return Question("", numbered(Answer(_untagged(move), move) for move in legal_moves))

    def complete(
        self, view: ViewT, legal_moves: Sequence[str], names: Names, line: str
    ) -> str | Question:
        """The move to try for this line, or a question for what the line leaves out."""
        return line

    def explain(self, view: ViewT, topic: str) -> list[str]:
        """The answer to `? TOPIC`, shown instead of the legal moves that name it."""
        return []

    def setup(self, text: str) -> Any:
        """What a seat brings, from a name or from a file's text. It may raise `ValueError`."""
        return json.loads(text) if text.lstrip().startswith("{") else {"name": text}


def _untagged(text: str) -> str:
    return text.replace("[", "\\[")

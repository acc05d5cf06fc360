"""The screen and the keyboard: in colour at a terminal, and plain in a pipe."""

import io
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from games.core.display import Question

_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Screen:
    def __init__(self) -> None:
        sys.stdin = sys.stdin or io.StringIO()  # A closed one is the end of input.
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self.console = Console(highlight=False, emoji=False)
        self.is_typed = sys.stdin.isatty()
        if self.is_typed:
            with suppress(ImportError):
                import readline  # noqa: F401  # Importing it gives input() editing and history.

    def show(self, lines: Iterable[str], *, wrap: bool = True) -> None:
        """Lines with tags for colour."""
        for line in lines:
            self.console.print(line, no_wrap=not wrap, overflow="fold" if wrap else "crop")

    def say(self, text: str = "", style: str = "") -> None:
        """Text just as it is."""
        self.console.print(Text(text, style), soft_wrap=True)

    def columns(self, items: Sequence[Text]) -> None:
        self.console.print(Columns(items, padding=(0, 3), column_first=True))

    def offer(self, question: Question) -> None:
        if question.text:
            self.say(question.text, "bold")
        width = len(str(max(question.answers, default=0))) + 1
        rows = [
            (Text(f"{number})".rjust(width), "bold cyan"), Text.from_markup(it.label, emoji=False))
            for number, it in question.answers.items()
        ]
        if any(len(label) > self.console.width // 2 for _, label in rows):
            grid = Table.grid(padding=(0, 1))
            for row in rows:
                grid.add_row(*row)
            self.console.print(grid)
        elif rows:
            self.columns([Text(" ").join(row) for row in rows])

    def read(self, prompt: str) -> str:
        """Spaces are kept, since one alone can be a move. The end of input raises `EOFError`."""
        line = input(prompt).strip("\ufeff\r")
        if not self.is_typed:
            self.say("".join(filter(str.isprintable, line[:200])))
        return line

    def clear(self) -> None:
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.file.write(_CLEAR_WITH_SCROLLBACK)
            self.console.file.flush()

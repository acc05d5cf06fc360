"""Moves in words, as the log lists them."""

from collections.abc import Iterable

from msgspec import Struct, structs

from games.core.events import Names, sentences
from games.core.i18n import Message, _, lazy
from lobby.boards.jinja import macro_named
from lobby.boards.sight import Step
from lobby.matches.models import MadeBy

_NOTES: dict[str, Message] = {
    MadeBy.STAND_IN: lazy("Played by a bot in the player's absence"),
    MadeBy.FORCED: lazy("Played automatically"),
    MadeBy.CLOCK: lazy("Out of time"),
    MadeBy.STAFF: lazy("By the staff's decision"),
}


class Line(Struct, frozen=True):
    """One move in the log."""

    number: int
    seat: int
    text: str
    note: str
    undoes: int | None = None
    """For an undo, the first of the moves that it cancels."""
    is_undone: bool = False


def lines_of(steps: Iterable[Step], names: Names) -> list[Line]:
    lines: list[Line] = []
    for step in steps:
        if step.undoes is not None:
            lines = [_struck(line, step.undoes) for line in lines]
            text = names.about(step.seat, _("You undid a move."), _("{name} undid a move."))
            lines.append(Line(step.number, step.seat, text, "", step.undoes))
        elif text := " ".join(sentences(step.events, names)):
            lines.append(Line(step.number, step.seat, text, str(_NOTES.get(step.made_by, ""))))
    return lines


def _struck(line: Line, first: int) -> Line:
    is_cancelled = line.number >= first and line.undoes is None
    return structs.replace(line, is_undone=True) if is_cancelled else line


def log_html(lines: Iterable[Line]) -> str:
    return str(macro_named("tables/regions.jinja#log")(lines))

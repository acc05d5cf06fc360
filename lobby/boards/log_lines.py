"""Moves in words, as the log lists them."""

from collections.abc import Iterable

from msgspec import Struct

from games.core.events import Names, sentences
from games.core.i18n import Message, lazy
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


def lines_of(steps: Iterable[Step], names: Names) -> list[Line]:
    return [
        Line(step.number, step.seat, text, str(_NOTES.get(step.made_by, "")))
        for step in steps
        if (text := " ".join(sentences(step.events, names)))
    ]


def log_html(lines: Iterable[Line]) -> str:
    return str(macro_named("tables/regions.jinja#log")(lines))

"""Moves in words, as the log lists them."""

from collections.abc import Iterable

from msgspec import Struct

from games.core.events import Names, sentences
from lobby.boards.jinja import macro_named
from lobby.boards.sight import Step
from lobby.matches.models import MadeBy

_NOTES: dict[str, str] = {
    MadeBy.STAND_IN: "Played by a bot in the player's absence",
    MadeBy.FORCED: "Played automatically",
    MadeBy.CLOCK: "Out of time",
    MadeBy.STAFF: "By the staff's decision",
}


class Line(Struct, frozen=True):
    """One move in the log."""

    number: int
    seat: int
    text: str
    note: str


def lines_of(steps: Iterable[Step], names: Names) -> list[Line]:
    return [
        Line(step.number, step.seat, text, _NOTES.get(step.made_by, ""))
        for step in steps
        if (text := " ".join(sentences(step.events, names)))
    ]


def log_html(lines: Iterable[Line]) -> str:
    return str(macro_named("tables/regions.jinja#log")(lines))

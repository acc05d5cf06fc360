"""A sight as HTML: the board, the sentence above it, and the log."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.safestring import SafeString

from games.core.events import Names, sentences
from games.core.game import View
from lobby.boards.jinja import render_partial
from lobby.boards.registry import presenter_of
from lobby.boards.sight import Sight, Step
from lobby.matches.models import MadeBy

_NOTES: dict[str, str] = {
    MadeBy.STAND_IN: "Played by a bot in the player's absence",
    MadeBy.FORCED: "Played automatically",
    MadeBy.CLOCK: "Out of time",
    MadeBy.STAFF: "By the staff's decision",
}


@dataclass(frozen=True)
class Line:
    """One move in the log."""

    number: int
    seat: int
    text: str
    note: str


def board(sight: Sight, csrf_token: str = "", template: str = "board.jinja") -> SafeString:
    """Only a whole page needs the token: where partials arrive, a script adds it to each form."""
    presenter = presenter_of(sight.game.name)
    return render_partial(
        presenter.template(template),
        board=presenter.board(sight),
        chairs=sight.chairs,
        viewer=sight.seat,
        version=sight.version,
        csrf_token=csrf_token,
    )


def hand(sight: Sight) -> SafeString:
    """Only what this seat holds in secret, for showing a finished match with all cards up."""
    return board(sight, template="hand.jinja")


def scenery(game: str, view: View) -> SafeString:
    presenter = presenter_of(game)
    return render_partial(presenter.template("scenery.jinja"), scenery=presenter.scenery(view))


def sentence(sight: Sight) -> str:
    presenter = presenter_of(sight.game.name)
    if sight.legal_moves:
        return presenter.prompt(sight)
    return presenter.waiting(sight) if sight.must_act else "The game is over."


def lines(steps: Iterable[Step], names: Names) -> list[Line]:
    return [
        Line(step.number, step.seat, text, _NOTES.get(step.made_by, ""))
        for step in steps
        if (text := " ".join(sentences(step.events, names)))
    ]

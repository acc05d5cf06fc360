"""A sight as HTML: the board, and the sentence above it."""

from django.utils.safestring import SafeString

from games.core.game import View
from lobby.boards.jinja import render_partial
from lobby.boards.registry import presenter_of
from lobby.boards.sight import Sight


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

"""From a table to what one viewer is shown of it: at a match, in a replay or in a lesson."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from msgspec import structs

import games
from games.core.events import Names
from games.core.i18n import _
from lobby.boards import regions
from lobby.boards.jinja import placeholder, render_if_present, render_partial
from lobby.boards.registry import presenter_of
from lobby.boards.sight import Sight, Step, step_of
from lobby.matches.log import Entry, standing
from lobby.matches.states import Chair, MatchState


class Board(regions.Region, frozen=True):
    """The box on the felt that a game's board fills."""

    content: str
    macro = "tables/regions.jinja#board"


def sight_of(
    table: games.Table,
    seat: int | None,
    chairs: Sequence[Chair],
    entries: Sequence[Entry],
    *,
    legal_moves: Sequence[str] = (),
    retractions: Sequence[str] = (),
    is_over: bool = False,
    undone: int = 0,
    csrf_token: str = "",
) -> Sight:
    """`is_over` is for a match that was ended from outside, while its table could go on.

    `undone` counts the entries of its log that do not stand.
    """
    game, view = table.game, table.typed_view(seat)
    version = latest = table.version + undone
    if undone:
        entries = standing(entries)
        latest = entries[-1].number if entries else 0

    def steps_after(version: int) -> list[Step]:
        return [step_of(game, entry, seat) for entry in entries if entry.number > version]

    chairs = [structs.replace(chair, name=chair.shown_name) for chair in chairs]
    places = presenter_of(game.name).place_names(view)
    return Sight(
        game=game,
        seat=seat,
        view=view,
        legal_moves=legal_moves,
        retractions=retractions,
        must_act=[] if is_over else table.must_act(),
        chairs=chairs,
        names=Names([chair.name for chair in chairs], seat, places),
        version=version,
        latest=latest,
        steps_after=steps_after,
        csrf_token=csrf_token,
    )


def sight_at_match(match_state: MatchState, chair: Chair | None, csrf_token: str = "") -> Sight:
    return sight_of(
        match_state.table,
        chair.number if chair else None,
        match_state.chairs,
        match_state.recent,
        legal_moves=match_state.legal_moves(chair),
        retractions=match_state.retractions(chair),
        is_over=match_state.is_over,
        undone=match_state.undone,
        csrf_token=csrf_token,
    )


def board_regions(sight: Sight) -> list[regions.Region]:
    """`#board`, and all the regions inside it."""
    presenter = presenter_of(sight.game.name)
    if declared := presenter.regions(sight):
        return [Board("board", placeholder(declared[0].id)), *declared]
    context = _context(sight, presenter.board(sight))
    return [Board("board", render_partial(presenter.template("board.jinja"), **context))]


def board(sight: Sight) -> SafeString:
    return SafeString(regions.render(regions.by_id(board_regions(sight)))["board"])


def hand(sight: Sight) -> SafeString:
    """Only what this seat holds in secret, for showing a finished match with all cards up."""
    presenter = presenter_of(sight.game.name)
    context = _context(sight, presenter.hand(sight))
    return render_partial(presenter.template("hand.jinja"), **context)


def scenery(table: games.Table) -> SafeString:
    presenter = presenter_of(table.game.name)
    fixed = presenter.scenery(table.typed_view(None))
    return render_if_present(presenter.template("scenery.jinja"), scenery=fixed)


def sentence(sight: Sight) -> str:
    presenter = presenter_of(sight.game.name)
    if sight.legal_moves:
        return presenter.prompt(sight)
    return presenter.waiting(sight) if sight.must_act else _("The game is over.")


def _context(sight: Sight, board: object) -> dict[str, object]:
    return {
        "board": board,
        "view": sight.view,
        "legal_moves": sight.legal_moves,
        "chairs": sight.chairs,
        "viewer": sight.seat,
        "version": sight.version,
        "csrf_token": sight.csrf_token,
    }

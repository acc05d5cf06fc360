"""What brings a table's page from the revision that it shows to the present one."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from django.templatetags.static import static
from msgspec import Struct

from games.core.i18n import current_language
from lobby.boards.log_lines import log_html
from lobby.boards.regions import Regions, changed, render
from lobby.matches import log
from lobby.matches.states import Chair, MatchState
from lobby.tables.page import TablePage
from lobby.typed import whole_number

LOG_LINES_ON_OPENING = 200


class Shown(Struct, frozen=True):
    """What a page shows. Where its regions are not known, it is sent them all."""

    revision: int = -1
    version: int = -1
    """It is -1 until the page shows a game."""
    regions: Regions | None = None

    @classmethod
    def read(cls, query: Mapping[str, Any]) -> Self:
        """As a page states it. Anything but a number means that it shows nothing yet."""
        numbers = (whole_number(query.get(name, ""), 9) for name in ("revision", "version"))
        revision, version = (-1 if number is None else number for number in numbers)
        return cls(revision, version)


class Update(Struct, frozen=True, tag="update", omit_defaults=True):
    """static/js/stage.js applies it."""

    revision: int
    regions: dict[str, str]
    log: str = ""
    """Lines to add."""
    since: int | None = None
    """The only revision to which it can be applied, unless it has every region."""


def release() -> str:
    """Names the scripts and style sheets that this server's regions are made for."""
    return static("").split("/")[-2]


def shared_page(
    match_state: MatchState, chair: Chair | None, viewer_id: int | None = None
) -> TablePage:
    """A crowd of spectators needs only one, so theirs is kept on the state that all sockets share.

    A player's is not, as it would then be a cycle for the garbage collector to find at each move.
    """
    if chair or (viewer_id == match_state.host_id and not match_state.has_started):
        return TablePage(match_state, chair, viewer_id=viewer_id)
    pages: dict[str, TablePage] = vars(match_state).setdefault("pages", {})
    if (language := current_language()) not in pages:
        pages[language] = TablePage(match_state, None)
    return pages[language]


def update_for(shown: Shown, page: TablePage, entries: Sequence[log.Entry]) -> Update:
    drawn = render(changed(shown.regions or {}, page.regions))
    if shown.version < 0 and page.sight:
        drawn["scenery"] = f'<div id="scenery" class="scenery">{page.scenery()}</div>'
    lines = page.log_lines([entry for entry in entries if entry.number > shown.version])
    return Update(
        page.match_state.revision,
        drawn,
        log_html(lines),
        shown.revision if shown.regions else None,
    )


def entries_since(match_state: MatchState, version: int) -> list[log.Entry]:
    """Asks the database only if the state's own recent entries do not reach back that far."""
    if reaches_back_to(match_state, version):
        return match_state.recent
    return log.entries(
        match_state.id,
        max(version, match_state.version - LOG_LINES_ON_OPENING),
        match_state.version,
    )


def reaches_back_to(match_state: MatchState, version: int) -> bool:
    return match_state.version - max(version, 0) <= len(match_state.recent)

"""The table's partials, rendered once for each seat and once for all spectators."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

from django.utils.safestring import SafeString

from lobby.boards import drawing
from lobby.boards.jinja import render, render_partial
from lobby.boards.log_lines import Line, lines_of
from lobby.boards.sight import step_of
from lobby.matches import log
from lobby.matches.frames import Chair, Frame
from lobby.tables.stage import Stage
from lobby.typed import whole_number

LOG_LINES_ON_OPENING = 200


def version_shown(text: str) -> int:
    """As a page states it. Anything but a number means that it shows no game yet."""
    version = whole_number(text, most_digits=9)
    return -1 if version is None else version


def update(frame: Frame, chair: Chair | None, since: int, entries: Sequence[log.Entry]) -> str:
    """All that changes on a page that shows version `since`, or no game yet if that is -1."""

    def draw() -> str:
        stage = Stage(frame, chair)
        return render(
            "tables/update.jinja",
            stage=stage,
            seats=_shared(frame, "seats", lambda: seats(stage)),
            scenery=scenery(stage) if since < 0 else "",
            lines=log_lines(stage, [entry for entry in entries if entry.number > since]),
        )

    return _shared(frame, (chair.id if chair else None, since), draw)


def seats(stage: Stage) -> SafeString:
    """Most moves change only whose turn it is, so a table's few lists are drawn once each."""
    frame = stage.frame
    listed = tuple((chair.without_clock(), stage.remark(chair)) for chair in frame.chairs)
    return _seats(frame.game, listed, *stage.terms)


@lru_cache(maxsize=4096)
def _seats(game: str, listed: tuple[tuple[Chair, str], ...], *terms: str) -> SafeString:
    return render_partial("tables/seats.jinja", game=game, listed=listed, terms=terms)


def scenery(stage: Stage) -> SafeString | str:
    if stage.sight is None:
        return ""
    return drawing.scenery(stage.frame.game, stage.frame.table.view(None))


def log_lines(stage: Stage, entries: Sequence[log.Entry]) -> list[Line]:
    sight = stage.sight
    if sight is None:
        return []
    return lines_of((step_of(sight.game, it, sight.seat) for it in entries), sight.names)


def entries_since(frame: Frame, since: int) -> list[log.Entry]:
    """Asks the database only if the frame's own recent entries do not reach back that far."""
    if covers(frame, since):
        return frame.recent
    return log.entries(frame.id, max(since, frame.version - LOG_LINES_ON_OPENING), frame.version)


def covers(frame: Frame, since: int) -> bool:
    return frame.version - max(since, 0) <= len(frame.recent)


def _shared(frame: Frame, key: Hashable, draw: Callable[[], str]) -> str:
    """Kept on the frame, which all sockets share, and so dropped along with it."""
    renderings: dict[Hashable, str] = vars(frame).setdefault("renderings", {})
    if key not in renderings:
        renderings[key] = draw()
    return renderings[key]

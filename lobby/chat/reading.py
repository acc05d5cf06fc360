"""A match's chat, as one reader may see it."""

from dataclasses import dataclass

from lobby.access import blocks, restrictions
from lobby.accounts.models import Player
from lobby.chat.models import Line
from lobby.matches.frames import Frame

LINES_SHOWN = 100


@dataclass(frozen=True)
class Said:
    line: Line
    seat: int | None
    is_own: bool


@dataclass(frozen=True)
class Chat:
    match_id: str
    lines: list[Said]
    """Oldest first."""
    has_earlier: bool
    is_spectator: bool
    is_over: bool
    caution: str


def chat_of(frame: Frame, reader: Player | None, before: int | None = None) -> Chat:
    lines = Line.objects.within_earshot(reader).filter(match_id=frame.id, is_hidden=False)
    if reader:
        # One way only: were the blocker's lines to vanish too, the blocked player would know.
        lines = lines.exclude(author__in=blocks.blocked_by(reader))
    if before is not None:
        lines = lines.filter(pk__lt=before)
    latest = list(lines.select_related("author").order_by("-pk")[: LINES_SHOWN + 1])
    seats = {chair.player_id: chair.number for chair in frame.chairs}
    return Chat(
        match_id=frame.id,
        lines=[
            Said(line, seats.get(line.author_id), line.author == reader)
            for line in reversed(latest[:LINES_SHOWN])
        ],
        has_earlier=len(latest) > LINES_SHOWN,
        is_spectator=reader is None or reader.pk not in seats,
        is_over=frame.is_over,
        caution=restrictions.caution_for(reader.pk) if reader else "",
    )

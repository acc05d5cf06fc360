"""A match's chat, as one reader may see it."""

from dataclasses import dataclass

from lobby.accounts.models import Player
from lobby.chat.models import Line
from lobby.chat.signals import screenings_for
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
    screenings = screenings_for(reader) if reader else []
    for screening in screenings:
        lines = lines.exclude(author__in=screening.unheard)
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
        caution=" ".join(it.caution for it in screenings if it.caution),
    )

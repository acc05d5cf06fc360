"""A match's chat, as one reader may see it."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from lobby.accounts.models import Player
from lobby.chat.models import Line
from lobby.matches.frames import Frame
from lobby.moderation import sanctions
from lobby.moderation.models import Block, Penalty, Sanction

LINES_SHOWN = 100
WARNING_SHOWN_FOR = timedelta(hours=1)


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
    """A mute, or a fresh warning: a player at the table should not have to look for either."""


def chat_of(frame: Frame, reader: Player | None, before: int | None = None) -> Chat:
    lines = Line.objects.within_earshot(reader).filter(match_id=frame.id, is_hidden=False)
    if reader:
        # One way only: were the blocker's lines to vanish too, the blocked player would know.
        lines = lines.exclude(author__in=Block.objects.filter(blocker=reader).values("blocked"))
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
        caution=_caution(reader) if reader else "",
    )


def _caution(reader: Player) -> str:
    standing = Sanction.objects.filter(player=reader).in_force()
    since = timezone.now() - WARNING_SHOWN_FOR
    mutes = [it for it in standing if it.penalty == Penalty.MUTE]
    shown = mutes or [it for it in standing if it.given_at > since]
    return sanctions.in_words(shown[0]) if shown else ""

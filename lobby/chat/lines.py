"""A match's chat: reading it as one player may, and adding a line."""

from dataclasses import dataclass

from django.conf import settings
from django.db import transaction

from games.core.i18n import _, nlazy
from lobby import limits
from lobby.access import blocks, restrictions
from lobby.accounts.models import Player
from lobby.chat import signals, unread
from lobby.chat.models import MAX_LENGTH, Line, Room
from lobby.live import broadcast
from lobby.matches.models import Match, Seat
from lobby.matches.states import NO_SUCH_MATCH, MatchState
from lobby.refusals import Forbidden, Invalid, NotFound, TooLarge
from lobby.typed import one_line

LINES_SHOWN = 100
_TOO_FAST = nlazy(
    "Slow down: the limit is {count} chat line a minute.",
    "Slow down: the limit is {count} chat lines a minute.",
)


@dataclass(frozen=True)
class ShownLine:
    line: Line
    seat: int | None
    is_own: bool


@dataclass(frozen=True)
class Chat:
    match_id: str
    lines: list[ShownLine]
    """Oldest first."""
    has_earlier: bool
    is_spectator: bool
    is_over: bool
    caution: str
    read_up_to: int


def chat_of(match_state: MatchState, reader: Player | None, before: int | None = None) -> Chat:
    lines = Line.objects.readable_by(reader).filter(match_id=match_state.id, is_hidden=False)
    if reader:
        # One way only: were the blocker's lines to vanish too, the blocked player would know.
        lines = lines.exclude(author__in=blocks.blocked_by(reader))
    if before is not None:
        lines = lines.filter(pk__lt=before)
    latest = list(lines.select_related("author").order_by("-pk")[: LINES_SHOWN + 1])
    seats = {chair.player_id: chair.number for chair in match_state.chairs}
    return Chat(
        match_id=match_state.id,
        lines=[
            ShownLine(line, seats.get(line.author_id), line.author == reader)
            for line in reversed(latest[:LINES_SHOWN])
        ],
        has_earlier=len(latest) > LINES_SHOWN,
        is_spectator=reader is None or reader.pk not in seats,
        is_over=match_state.is_over,
        caution=restrictions.caution_for(reader.pk) if reader else "",
        read_up_to=unread.read_up_to(reader, match_state.id) if reader and latest else 0,
    )


def say(match_id: str, author: Player | None, text: str) -> Line:
    """The author's seat, or lack of one, decides the room."""
    if author is None:
        raise Forbidden(_("Sign in to chat."))
    # Cut first, so that a huge line is refused quickly.
    if len(text) > 4 * MAX_LENGTH or len(text := one_line(text)) > MAX_LENGTH:
        raise TooLarge(_("A line can be at most {most} characters.", most=MAX_LENGTH))
    if not text:
        raise Invalid(_("Type something first."))
    restrictions.check_not_muted(author.pk)
    limits.spend(_TOO_FAST, author.pk, settings.CHAT_LINES_A_MINUTE, 60)
    with transaction.atomic():
        # The lock keeps an open table from closing under the new line.
        if not Match.objects.select_for_update().filter(pk=match_id).values("pk"):
            raise NotFound(NO_SUCH_MATCH)
        seated = _seated_at(match_id)
        room = Room.TABLE if author.pk in seated else Room.SPECTATORS
        line: Line = Line.objects.create(match_id=match_id, room=room, author=author, text=text)
        signals.line_said.send(Line, line=line)
        refresh_table(match_id, seated if room == Room.TABLE else [])
    return line


def _seated_at(match_id: str) -> list[int]:
    people = Seat.objects.filter(match_id=match_id, player__isnull=False)
    return list(people.values_list("player", flat=True))


def refresh_table(match_id: str, seated: list[int] | None = None) -> None:
    """Has open pages fetch their chat again. The hint holds no words, and so suits them all."""
    broadcast.publish(broadcast.hint(broadcast.match_group(match_id), "chat"))
    unread.refresh_lobbies(match_id, _seated_at(match_id) if seated is None else seated)


def refresh_reader(player_id: int) -> None:
    broadcast.publish(broadcast.hint(broadcast.player_group(player_id), "chat"))

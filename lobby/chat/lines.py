"""A chat: reading it as one player may, and adding a line."""

from dataclasses import dataclass

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse

from games.core.i18n import _, nlazy
from lobby import limits
from lobby.access import blocks, restrictions
from lobby.accounts.models import Player
from lobby.chat import rooms, signals, unread
from lobby.chat.models import MAX_LENGTH, Line, Room
from lobby.chat.rooms import ChatRoom
from lobby.live import broadcast
from lobby.matches.models import Match, Seat
from lobby.matches.states import NO_SUCH_MATCH, MatchState
from lobby.refusals import Forbidden, Invalid, NotFound, TooLarge
from lobby.typed import one_line

LINES_SHOWN = 100
LINES_WHILE_FOLDED = 5
_TOO_FAST = nlazy(
    "Slow down: the limit is {count} chat line a minute.",
    "Slow down: the limit is {count} chat lines a minute.",
)


@dataclass(frozen=True)
class ShownLine:
    line: Line
    seat: int | None
    is_own: bool


@dataclass(frozen=True, kw_only=True)
class Chat:
    address: str
    """Of its own page. Those for reading and reporting lie under it."""
    shown_at: str
    """The address of the page that it is part of."""
    lines: list[ShownLine]
    """Oldest first."""
    has_earlier: bool
    is_unheard: bool = False
    """The reader is a spectator, whom the players do not hear yet."""
    caution: str
    read_up_to: int


def chat_of(match_state: MatchState, reader: Player | None, before: int | None = None) -> Chat:
    lines = Line.objects.readable_by(reader).filter(match_id=match_state.id)
    seats = {chair.player_id: chair.number for chair in match_state.chairs}
    shown, has_earlier = _latest(lines, reader, before, LINES_SHOWN, seats)
    return Chat(
        address=reverse("chat", args=[match_state.id]),
        shown_at=reverse("table", args=[match_state.id]),
        lines=shown,
        has_earlier=has_earlier,
        is_unheard=reader is not None and reader.pk not in seats and not match_state.is_over,
        caution=restrictions.caution_for(reader.pk) if reader else "",
        read_up_to=unread.read_up_to(reader, match=match_state.id) if reader and shown else 0,
    )


def chat_in(
    room: ChatRoom, reader: Player | None, before: int | None = None, *, is_brief: bool = False
) -> Chat:
    """`is_brief` is for a room that is folded away, and needs only to know of news."""
    most = LINES_WHILE_FOLDED if is_brief else LINES_SHOWN
    shown, has_earlier = _latest(Line.objects.in_room(room.key), reader, before, most, {})
    return Chat(
        address=reverse("room_chat", args=[room.key]),
        shown_at=room.url,
        lines=shown,
        has_earlier=has_earlier,
        caution=restrictions.caution_for(reader.pk) if reader else "",
        read_up_to=unread.read_up_to(reader, room=room.key) if reader and shown else 0,
    )


def _latest(
    lines: QuerySet[Line],
    reader: Player | None,
    before: int | None,
    most: int,
    seats: dict[int | None, int | None],
) -> tuple[list[ShownLine], bool]:
    """The lines to show, and whether there are earlier ones."""
    lines = lines.filter(is_hidden=False)
    if reader:
        # One way only: were the blocker's lines to vanish too, the blocked player would know.
        lines = lines.exclude(author__in=blocks.blocked_by(reader))
    if before is not None:
        lines = lines.filter(pk__lt=before)
    latest = list(lines.select_related("author").order_by("-pk")[: most + 1])
    shown = [ShownLine(it, seats.get(it.author_id), it.author == reader) for it in latest[:most]]
    return shown[::-1], len(latest) > most


def say(match_id: str, author: Player | None, text: str) -> Line:
    """The author's seat, or lack of one, decides the room."""
    author, text = _checked(author, text)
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


def say_in(room: ChatRoom, author: Player | None, text: str) -> Line:
    """The caller has seen that the room admits the author."""
    author, text = _checked(author, text)
    with transaction.atomic():
        line: Line = Line.objects.create(room=room.key, author=author, text=text)
        signals.line_said.send(Line, line=line)
        broadcast.publish(broadcast.hint(room.group, "chat"))
    return line


def _checked(author: Player | None, text: str) -> tuple[Player, str]:
    if author is None:
        raise Forbidden(_("Sign in to chat."))
    # Cut first, so that a huge line is refused quickly.
    if len(text) > 4 * MAX_LENGTH or len(text := one_line(text)) > MAX_LENGTH:
        raise TooLarge(_("A line can be at most {most} characters.", most=MAX_LENGTH))
    if not text:
        raise Invalid(_("Type something first."))
    restrictions.check_not_muted(author.pk)
    limits.spend(_TOO_FAST, author.pk, settings.CHAT_LINES_A_MINUTE, 60)
    return author, text


def _seated_at(match_id: str) -> list[int]:
    people = Seat.objects.filter(match_id=match_id, player__isnull=False)
    return list(people.values_list("player", flat=True))


def refresh_table(match_id: str, seated: list[int] | None = None) -> None:
    """Has open pages fetch their chat again. The hint holds no words, and so suits them all."""
    broadcast.publish(broadcast.hint(broadcast.match_group(match_id), "chat"))
    unread.refresh_lobbies(match_id, _seated_at(match_id) if seated is None else seated)


def refresh_room(key: str) -> None:
    if room := rooms.find(key):
        broadcast.publish(broadcast.hint(room.group, "chat"))


def refresh_reader(player_id: int) -> None:
    broadcast.publish(broadcast.hint(broadcast.player_group(player_id), "chat"))

"""Notices of chat that stays unread. They never quote it, since a line can be hidden later."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse

from games.core.i18n import Message, lazy
from lobby.accounts.models import Player
from lobby.chat import rooms
from lobby.chat.mentions import mentioned, mentioned_in
from lobby.chat.models import Line, Room
from lobby.matches.models import Match, Pace, Seat
from lobby.notifications import blanks, notices, wording
from lobby.notifications.models import ABOUT_CHAT, Kind, Notice
from lobby.work.tasks import Task

ANNOUNCE = Task("announce_line", is_timer=True)
ANNOUNCE_IN_ROOM = Task("announce_room_line", is_timer=True)

GRACE = timedelta(seconds=15)
"""A line that is read sooner than this makes no notice."""


def announce_soon(line: Line) -> None:
    if line.match_id is None:
        ANNOUNCE_IN_ROOM.schedule(line.pk, line.said_at + GRACE)
    elif line.room == Room.TABLE:
        ANNOUNCE.schedule(line.pk, line.said_at + GRACE)


@ANNOUNCE.handler
@transaction.atomic
def announce(line_id: str) -> None:
    found = Line.objects.filter(pk=line_id)
    # Under the match's lock, so that two lines cannot both be the first.
    match = Match.objects.filter(pk__in=found.values("match")).select_for_update().first()
    line = found.select_related("author").first()
    if match is None or line is None:
        return
    seats = list(match.seats.select_related("player"))
    named = mentioned(line.text, (seat.player for seat in seats if seat.player))
    for seat in seats:
        if seat.player and found.unread_by(seat.player.pk).exists():
            name = wording.match_name(match, seats, seat)
            _tell(seat.player, seat, line, name, is_named=seat.player in named)


def _tell(player: Player, seat: Seat, line: Line, name: Message, *, is_named: bool) -> None:
    """One notice stands for all that follows it, until that is read."""
    told = notices.of(player).filter(match=seat.match, kind__in=ABOUT_CHAT)
    if is_named:
        if told.filter(kind=Kind.MENTION, is_read=False).exists():
            return
        kind = Kind.MENTION
        text = lazy("{name} mentioned you in {match}.", name=str(line.author), match=name)
    elif seat.match.pace != Pace.LIVE and not seat.has_left and not told.exists():
        kind, text = Kind.CHAT, lazy("There is new chat in {match}.", match=name)
    else:
        return
    told.delete()
    url = reverse("chat", args=[seat.match_id])
    notices.give(Notice(player=player, kind=kind, url=url, match=seat.match, line=line), text)


@ANNOUNCE_IN_ROOM.handler
def announce_in_room(line_id: str) -> None:
    """Outside a match, only those who are named are told."""
    found = Line.objects.filter(pk=line_id)
    line = found.select_related("author").first()
    if line is None or (room := rooms.find(line.room)) is None:
        return
    url, title = reverse("room_chat", args=[room.key]), room.title
    text = lazy(
        "{name} mentioned you in “{room}”.",
        name=str(line.author),
        room=title if isinstance(title, Message) else blanks.typed(title),
    )
    for player in mentioned_in(room, line):
        with transaction.atomic():
            Player.objects.locked(player.pk)  # So that two lines cannot both be the first.
            told = notices.of(player).filter(kind=Kind.MENTION, url=url)
            if found.unread_by(player.pk).exists() and not told.filter(is_read=False).exists():
                told.delete()
                notices.give(Notice(player=player, kind=Kind.MENTION, url=url, line=line), text)

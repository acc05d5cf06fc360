"""Saying a line."""

from django.conf import settings
from django.db import transaction

from lobby import limits
from lobby.access import restrictions
from lobby.accounts.models import Player
from lobby.chat.announcing import refresh_table
from lobby.chat.models import MAX_LENGTH, Line, Room
from lobby.matches.frames import NO_SUCH_MATCH
from lobby.matches.models import Match, Seat
from lobby.refusals import Forbidden, Invalid, NotFound, TooLarge
from lobby.typed import one_line


def say(match_id: str, author: Player | None, text: str) -> Line:
    """The author's seat, or lack of one, decides the room."""
    if author is None:
        raise Forbidden("Sign in to chat.")
    # Cut first, so that a huge line is refused quickly.
    if len(text) > 4 * MAX_LENGTH or len(text := one_line(text)) > MAX_LENGTH:
        raise TooLarge(f"A line can be at most {MAX_LENGTH} characters.")
    if not text:
        raise Invalid("Type something first.")
    restrictions.check_not_muted(author.pk)
    limits.spend("chat lines", author.pk, settings.CHAT_LINES_A_MINUTE, 60)
    with transaction.atomic():
        # The lock keeps an open table from closing under the new line.
        if not Match.objects.select_for_update().filter(pk=match_id).values("pk"):
            raise NotFound(NO_SUCH_MATCH)
        is_seated = Seat.objects.filter(match_id=match_id, player=author).exists()
        room = Room.TABLE if is_seated else Room.SPECTATORS
        line: Line = Line.objects.create(match_id=match_id, room=room, author=author, text=text)
        refresh_table(match_id)
    return line

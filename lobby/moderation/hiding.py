"""Taking a line out of the chat. The staff still see it."""

from django.db import transaction

from lobby.chat.announcing import refresh_table
from lobby.chat.models import Line
from lobby.moderation import authority
from lobby.moderation.audit import Decision
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.refusals import Conflict, NotFound


@transaction.atomic
def set_hidden(decision: Decision, match_id: str, line_id: int, *, is_hidden: bool = True) -> None:
    authority.insist(authority.over_match(decision.actor, match_id))
    found = Line.objects.filter(match_id=match_id, pk=line_id)
    line = found.select_related("author").first()
    if line is None:
        raise NotFound("There is no such message.")
    authority.insist(authority.over_player(decision.actor, line.author))
    if not found.exclude(is_hidden=is_hidden).update(is_hidden=is_hidden):
        raise Conflict(f"That message is already {'hidden' if is_hidden else 'shown'}.")
    verb = "hid" if is_hidden else "restored"
    # Not its words: the log is read by staff who may be playing this match.
    said = f"said at {line.said_at:%H:%M:%S}"
    decision.record(
        f"{verb.capitalize()} a message", player=line.author, match_id=match_id, detail=said
    )
    news = decision.explained(f"A moderator {verb} one of your messages.")
    notify(line.author, Kind.STAFF, news, match=line.match)
    refresh_table(match_id)

"""How far each player has read the chat of their tables, and of other rooms."""

from django.db.models import Count

from lobby.accounts.models import Player
from lobby.chat.models import Line, LineQuerySet, ReadMark
from lobby.live import broadcast
from lobby.matches.models import Seat


def counts(reader: Player, match_ids: list[str]) -> dict[str, int]:
    """For each of these matches that has unread lines."""
    lines = Line.objects.filter(match__in=match_ids).unread_by(reader.pk)
    return dict(lines.values_list("match").annotate(Count("pk")))


def read_up_to(reader: Player, *, match: str | None = None, room: str = "") -> int:
    marks = ReadMark.objects.filter(player=reader, match=match, room=room)
    return marks.values_list("up_to", flat=True).first() or 0


def mark_read(reader: Player, match_id: str, up_to: int) -> None:
    last = _last_unread(Line.objects.filter(match=match_id), reader, up_to)
    # Most calls end here, and so need not wait for SQLite's write lock.
    if last is None or not Seat.objects.filter(match=match_id, player=reader).exists():
        return
    _store(reader, last, match_id=match_id)
    refresh_lobbies(match_id, [reader.pk])


def mark_room_read(reader: Player, key: str, up_to: int) -> None:
    if last := _last_unread(Line.objects.in_room(key), reader, up_to):
        _store(reader, last, room=key)


def _last_unread(lines: LineQuerySet, reader: Player, up_to: int) -> int | None:
    unread = lines.filter(pk__lte=up_to).unread_by(reader.pk)
    return unread.order_by("-pk").values_list("pk", flat=True).first()


def _store(reader: Player, last: int, *, match_id: str | None = None, room: str = "") -> None:
    mark, is_new = ReadMark.objects.get_or_create(
        player=reader, match_id=match_id, room=room, defaults={"up_to": last}
    )
    if not is_new:
        ReadMark.objects.filter(pk=mark.pk, up_to__lt=last).update(up_to=last)
    broadcast.publish(broadcast.hint(broadcast.player_group(reader.pk), "notices"))


def refresh_lobbies(match_id: str, player_ids: list[int]) -> None:
    groups = map(broadcast.player_group, player_ids)
    broadcast.publish(*(broadcast.hint(group, "matches", match_id) for group in groups))

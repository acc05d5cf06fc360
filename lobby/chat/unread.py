"""How far each player has read the chat of their tables."""

from django.db.models import Count

from lobby.accounts.models import Player
from lobby.chat.models import Line, ReadMark
from lobby.live import broadcast
from lobby.matches.models import Seat


def counts(reader: Player, match_ids: list[str]) -> dict[str, int]:
    """For each of these matches that has unread lines."""
    lines = Line.objects.filter(match__in=match_ids).unread_by(reader.pk)
    return dict(lines.values_list("match").annotate(Count("pk")))


def read_up_to(reader: Player, match_id: str) -> int:
    marks = ReadMark.objects.filter(player=reader, match=match_id)
    return marks.values_list("up_to", flat=True).first() or 0


def mark_read(reader: Player, match_id: str, up_to: int) -> None:
    unread = Line.objects.filter(match=match_id, pk__lte=up_to).unread_by(reader.pk)
    last = unread.order_by("-pk").values_list("pk", flat=True).first()
    # Most calls end here, and so need not wait for SQLite's write lock.
    if last is None or not Seat.objects.filter(match=match_id, player=reader).exists():
        return
    mark, is_new = ReadMark.objects.get_or_create(
        player=reader, match_id=match_id, defaults={"up_to": last}
    )
    if not is_new:
        ReadMark.objects.filter(pk=mark.pk, up_to__lt=last).update(up_to=last)
    refresh_lobbies(match_id, [reader.pk])
    broadcast.publish(broadcast.hint(broadcast.player_group(reader.pk), "notices"))


def refresh_lobbies(match_id: str, player_ids: list[int]) -> None:
    groups = map(broadcast.player_group, player_ids)
    broadcast.publish(*(broadcast.hint(group, "matches", match_id) for group in groups))

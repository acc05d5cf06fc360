"""Telling a player something. Other apps call `notify`."""

import re
from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Q

from lobby.accounts.models import Player
from lobby.live import broadcast
from lobby.matches.models import Match
from lobby.notifications.models import Kind, Notice, NoticeQuerySet
from lobby.notifications.outbox import ROUTE

KEPT_FOR = timedelta(days=90)
ROWS_A_WRITE = 50
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def notify(
    player: Player, kind: Kind, text: str, url: str = "", match: Match | None = None
) -> None:
    """Call it in the transaction that causes the notice.

    `text` is plain text. `url` is a path on this site, by default that of `match`. The notice
    replaces the player's earlier one of its kind about that match, and goes when the match is
    deleted. The moderators' messages do neither. An invitation to a match lasts while it is open.
    """
    url = url or (match.get_absolute_url() if match else "")
    match = None if kind == Kind.STAFF else match
    give(Notice(player=player, kind=kind, text=text, url=url, match=match))


def give(notice: Notice) -> None:
    if notice.player.is_deleted:
        return
    outdated = Q(created_at__lt=notice.created_at - KEPT_FOR) & ~Q(kind=Kind.STAFF)
    if notice.match:
        outdated |= Q(kind=notice.kind, match=notice.match)
    Notice.objects.filter(outdated, player=notice.player).delete()
    notice.text = _CONTROLS.sub("", notice.text).strip()
    notice.save()
    if not notice.player.is_guest:
        ROUTE.schedule(notice.pk)
    _refresh_bell(notice.player)


def withdraw(players: Iterable[Player], kind: Kind, url: str) -> None:
    for player in players:
        deleted, _ = Notice.objects.filter(player=player, kind=kind, url=url).delete()
        if deleted:
            _refresh_bell(player)


def replace_name(among: Q, old: str, new: str) -> None:
    """Not where it is part of a longer name, in which a full stop can stand."""
    whole = re.compile(rf"(?<![\w.-]){re.escape(old)}(?!\.*[\w-])")
    found = list(Notice.objects.filter(among, text__contains=old).only("text"))
    for notice in found:
        notice.text = whole.sub(new, notice.text)
    for start in range(0, len(found), ROWS_A_WRITE):
        Notice.objects.bulk_update(found[start : start + ROWS_A_WRITE], ["text"])


def of(player: Player) -> NoticeQuerySet:
    notices: NoticeQuerySet = Notice.objects.filter(player=player).current()
    return notices


def mark_read(player: Player, which: Q) -> None:
    unread = Notice.objects.filter(which, player=player, is_read=False)
    if unread.exists():  # Most calls find none, and so need not wait for SQLite's write lock.
        unread.update(is_read=True)
        _refresh_bell(player)


def _refresh_bell(player: Player) -> None:
    broadcast.publish(broadcast.hint(broadcast.player_group(player.pk), "notices"))

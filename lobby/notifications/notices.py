"""Telling a player something. Other apps call `notify`."""

import re
from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Q

from games.core.i18n import Text
from lobby.accounts.models import Player
from lobby.live import broadcast
from lobby.matches.models import Match
from lobby.notifications import blanks
from lobby.notifications.models import Kind, Notice, NoticeQuerySet
from lobby.notifications.outbox import ROUTE

KEPT_FOR = timedelta(days=90)
ROWS_A_WRITE = 50


def notify(
    player: Player, kind: Kind, text: Text, url: str = "", match: Match | None = None
) -> None:
    """Call it in the transaction that causes the notice.

    `text` is a `Message` with no markup. Its blanks hold names as `str(player)`, and all else as
    `blanks` makes it. `url` is a path on this site, by default that of `match`. The notice
    replaces the player's earlier one of its kind about that match, and goes when the match is
    deleted. The moderators' messages do neither. An invitation to a match lasts while it is open.
    """
    url = url or (match.get_absolute_url() if match else "")
    match = None if kind == Kind.STAFF else match
    give(Notice(player=player, kind=kind, url=url, match=match), text)


def give(notice: Notice, text: Text) -> None:
    if notice.player.is_deleted:
        return
    outdated = Q(created_at__lt=notice.created_at - KEPT_FOR) & ~Q(kind=Kind.STAFF)
    if notice.match:
        outdated |= Q(kind=notice.kind, match=notice.match)
    Notice.objects.filter(outdated, player=notice.player).delete()
    notice.say(text)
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
    """Any invitation can name anybody, so those are always searched."""
    in_messages = (among | Q(kind=Kind.INVITATION)) & Q(message__contains=old)
    in_plain_text = among & Q(plain_text__contains=old)
    found = list(Notice.objects.filter(in_messages | in_plain_text))
    # Plain text has no blanks. A longer name is left alone, and a full stop can stand in one.
    whole = re.compile(rf"(?<![\w.-]){re.escape(old)}(?!\.*[\w-])")

    def renamed(name: str) -> str:
        return new if name == old else name

    for notice in found:
        if notice.message:
            notice.say(blanks.rewritten(blanks.decode(notice.message), renamed, only_names=True))
        else:
            notice.say(whole.sub(new, notice.plain_text))
    for start in range(0, len(found), ROWS_A_WRITE):
        Notice.objects.bulk_update(found[start : start + ROWS_A_WRITE], ["message", "plain_text"])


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

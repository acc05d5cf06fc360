"""How the database that a restore replaces is related to the backup, which is the default one."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db import DEFAULT_DB_ALIAS, DatabaseError

from lobby.accounts.models import Player
from lobby.matches.models import Move
from lobby.work.models import Heartbeat, Restore

NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Later:
    """A database of the backup's own site, in which things happened that the backup lacks."""

    alias: str
    continues_the_backup: bool
    """If not, it went on from an earlier point, as it does after an older backup was restored."""
    has_newest_passwords: bool


def find_later(alias: str) -> Later | None:
    """None if it is unreadable, or another site, or a copy of this one that only fell behind."""
    if not _is_the_same_site(alias):
        return None
    with suppress(DatabaseError):
        (our_beats, our_time), (beats, time) = _heartbeat(DEFAULT_DB_ALIAS), _heartbeat(alias)
        if (beats, time) >= (our_beats, our_time) and _has_the_last_rows(alias):
            return Later(alias, continues_the_backup=True, has_newest_passwords=True)
        known = list(Restore.objects.values_list("at", flat=True))
        if restores := list(Restore.objects.using(alias).exclude(at__in=known)):
            has_passwords = all(it.kept_passwords for it in restores)
            return Later(alias, continues_the_backup=False, has_newest_passwords=has_passwords)
        if beats <= our_beats and time <= our_time:
            return None
    return Later(alias, continues_the_backup=False, has_newest_passwords=False)


def _is_the_same_site(alias: str) -> bool:
    with suppress(DatabaseError):
        theirs = set(Player.objects.using(alias).values_list("pk", "date_joined"))
        return not theirs.isdisjoint(Player.objects.values_list("pk", "date_joined"))
    return False


def _heartbeat(alias: str) -> tuple[int, datetime]:
    return Heartbeat.objects.using(alias).values_list("beats", "at").first() or (0, NEVER)


def _has_the_last_rows(alias: str) -> bool:
    player = Player.objects.order_by("is_guest", "-pk").values("pk", "date_joined")[0]
    move = Move.objects.order_by("-pk").values("match", "number", "made_at").first()
    has_move = move is None or Move.objects.using(alias).filter(**move).exists()
    return has_move and Player.objects.using(alias).filter(**player).exists()

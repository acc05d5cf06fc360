"""Each player's private list of those they will not meet."""

from collections.abc import Collection

from django.contrib.auth.models import AbstractUser
from django.db.models import Q, QuerySet
from django.dispatch import Signal

from games.core.i18n import _
from lobby.access.models import Block
from lobby.live import broadcast
from lobby.refusals import Invalid

MAX_BLOCKS = 1000

player_blocked = Signal()
"""Sent with `blocker` and `blocked`, once the block is stored."""


def blocked_ids(player: AbstractUser) -> set[int]:
    """Those whom this player blocks, and those who block this player. Never say which."""
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player))
    return {pk for pair in blocks.values_list("blocker", "blocked") for pk in pair} - {player.pk}


def among(player_ids: Collection[int]) -> list[tuple[int, int]]:
    """The blocker and the blocked, for each block between two of these players."""
    blocks = Block.objects.filter(blocker__in=list(player_ids), blocked__in=list(player_ids))
    return list(blocks.order_by("pk").values_list("blocker", "blocked"))


def involving(player_ids: Collection[int]) -> list[tuple[int, int]]:
    """The blocker and the blocked, for each block by or of one of these players."""
    blocks = Block.objects.filter(Q(blocker__in=player_ids) | Q(blocked__in=player_ids))
    return list(blocks.values_list("blocker", "blocked"))


def blocked_by(blocker: AbstractUser) -> QuerySet[Block, int]:
    """Their ids, for use as a subquery."""
    return Block.objects.filter(blocker_id=blocker.pk).values_list("blocked", flat=True)


def has_blocked(blocker: AbstractUser, other: AbstractUser) -> bool:
    return Block.objects.filter(blocker_id=blocker.pk, blocked_id=other.pk).exists()


def block_list(blocker: AbstractUser) -> list[AbstractUser]:
    blocks = Block.objects.filter(blocker_id=blocker.pk).select_related("blocked")
    return [block.blocked for block in blocks.order_by("blocked__username")]


def block(blocker: AbstractUser, other: AbstractUser) -> None:
    if blocker == other:
        raise Invalid(_("You cannot block yourself."))
    if (
        Block.objects.filter(blocker_id=blocker.pk).exclude(blocked_id=other.pk).count()
        >= MAX_BLOCKS
    ):
        raise Invalid(_("You can block at most {most} players.", most=MAX_BLOCKS))
    Block.objects.get_or_create(blocker_id=blocker.pk, blocked_id=other.pk)
    player_blocked.send(Block, blocker=blocker, blocked=other)
    _refresh_chat(blocker)


def unblock(blocker: AbstractUser, other: AbstractUser) -> None:
    Block.objects.filter(blocker_id=blocker.pk, blocked_id=other.pk).delete()
    _refresh_chat(blocker)


def hand_over(guest: AbstractUser, player: AbstractUser) -> None:
    """The guest's blocks, made and received, become the account's."""
    blocks = Block.objects.filter(Q(blocker=guest) | Q(blocked=guest))
    pairs = [
        [player.pk if pk == guest.pk else pk for pk in pair]
        for pair in blocks.values_list("blocker", "blocked")
    ]
    blocks.delete()
    Block.objects.bulk_create(
        [Block(blocker_id=one, blocked_id=other) for one, other in pairs if one != other],
        ignore_conflicts=True,
    )


def _refresh_chat(blocker: AbstractUser) -> None:
    broadcast.publish(broadcast.hint(broadcast.player_group(blocker.pk), "chat"))

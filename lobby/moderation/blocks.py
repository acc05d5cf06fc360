"""Each player's private list of those they will not meet."""

from django.db.models import Q

from lobby.accounts.models import Player
from lobby.chat.announcing import refresh_reader
from lobby.moderation.models import Block
from lobby.refusals import Invalid

MAX_BLOCKS = 1000


def blocked_ids(player: Player) -> set[int]:
    """Those whom this player blocks, and those who block this player. Never say which."""
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player))
    return {pk for pair in blocks.values_list("blocker", "blocked") for pk in pair} - {player.pk}


def has_blocked(blocker: Player, other: Player) -> bool:
    return Block.objects.filter(blocker=blocker, blocked=other).exists()


def block_list(blocker: Player) -> list[Player]:
    blocks = Block.objects.filter(blocker=blocker).select_related("blocked")
    return [block.blocked for block in blocks.order_by("blocked__username")]


def block(blocker: Player, other: Player) -> None:
    if blocker == other:
        raise Invalid("You cannot block yourself.")
    if Block.objects.filter(blocker=blocker).exclude(blocked=other).count() >= MAX_BLOCKS:
        raise Invalid(f"You can block at most {MAX_BLOCKS} players.")
    Block.objects.get_or_create(blocker=blocker, blocked=other)
    refresh_reader(blocker.pk)


def unblock(blocker: Player, other: Player) -> None:
    Block.objects.filter(blocker=blocker, blocked=other).delete()
    refresh_reader(blocker.pk)


def hand_over(guest: Player, player: Player) -> None:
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

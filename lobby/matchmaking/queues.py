"""The lobby's count of those who wait for each kind of quick match."""

from collections import Counter, defaultdict
from collections.abc import Collection

from django.db.models import Q

from lobby.access.models import Block
from lobby.boards.regions import Region
from lobby.boards.registry import presenters
from lobby.matchmaking import pairing, seeking
from lobby.tables.lobby_page import Viewer


class QueueLength(Region, frozen=True):
    macro = "matchmaking/queue_length.jinja#queue_length"
    count: int


def region_id(game: str, pace: str) -> str:
    return f"queue-{game}-{pace}"


def lengths_for(viewers: Collection[Viewer]) -> dict[Viewer, list[QueueLength]]:
    """A member is shown only how many they could meet: not themselves, and none across a block."""
    members = [viewer for viewer in viewers if viewer.is_member]
    if not members:
        return {}
    waiting = list(pairing.waiting().values_list("player", "game", "pace"))
    kept_apart = _kept_apart_from_seekers()
    found = {}
    for viewer in members:
        left_out = {viewer.player_id, *kept_apart[viewer.player_id]}
        counts = Counter((game, pace) for seeker, game, pace in waiting if seeker not in left_out)
        found[viewer] = [
            QueueLength(region_id(game, pace), counts[game, pace])
            for game in presenters()
            for pace in seeking.GOOD_FOR
        ]
    return found


def _kept_apart_from_seekers() -> defaultdict[int | None, set[int]]:
    seekers = pairing.waiting().values("player")
    blocks = Block.objects.filter(Q(blocker__in=seekers) | Q(blocked__in=seekers))
    kept_apart: defaultdict[int | None, set[int]] = defaultdict(set)
    for one, other in blocks.values_list("blocker", "blocked"):
        kept_apart[one].add(other)
        kept_apart[other].add(one)
    return kept_apart

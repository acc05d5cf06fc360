"""Whom a member follows. Nobody is told, and nobody else can see it."""

from collections import defaultdict
from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from games.core.i18n import _
from games.core.words import figure
from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.matches.models import Match, Seat
from lobby.members.models import Follow
from lobby.refusals import Conflict, Forbidden, Invalid

MAX_FOLLOWED = 1000
TABLES_PUT_FIRST = 10


@transaction.atomic
def follow(follower: Player, other: Player) -> None:
    """One who is blocked follows like anyone else, as a refusal would give the block away."""
    if follower == other:
        raise Invalid(_("You cannot follow yourself."))
    Player.objects.locked(follower.pk)  # So that the count is exact.
    if blocks.has_blocked(follower, other):
        raise Forbidden(_("You have blocked {name}. Unblock them first.", name=other))
    if Follow.objects.filter(follower=follower).exclude(followed=other).count() >= MAX_FOLLOWED:
        raise Conflict(_("You can follow at most {most} people.", most=figure(MAX_FOLLOWED)))
    Follow.objects.get_or_create(follower=follower, followed=other)


def unfollow(follower: Player, other: Player) -> None:
    Follow.objects.filter(follower=follower, followed=other).delete()


def followed_by(follower: Player) -> QuerySet[Player]:
    return Player.objects.filter(follows_received__follower=follower).order_by("folded_name", "pk")


def open_tables(follower_ids: Collection[int], tables: QuerySet[Match]) -> dict[int, set[str]]:
    """For each follower, the newest of these tables at which someone whom they follow sits."""
    seats = Seat.objects.filter(
        match__in=tables, player__follows_received__follower__in=follower_ids
    ).order_by("-match__opened_at")
    found: defaultdict[int, set[str]] = defaultdict(set)
    for follower_id, match_id in seats.values_list("player__follows_received__follower", "match"):
        if len(found[follower_id]) < TABLES_PUT_FIRST:
            found[follower_id].add(match_id)
    return found

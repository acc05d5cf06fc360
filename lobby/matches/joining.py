"""Who may take a free seat at an open table."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Count, F, QuerySet

from games.core.i18n import lazy
from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.matches.change import Change
from lobby.matches.models import Match, Seat, Status
from lobby.matches.states import invited_to
from lobby.refusals import Forbidden

NOT_FOR_YOU = lazy(
    "The free seats here are kept for other players. Try another table, or open your own."
)
"""For a kept seat, a removal and a block alike, so that it gives no block away."""
PEOPLE_ONLY = lazy(
    "This table is for people. Its host has not opened it to bot accounts or API tokens."
)


def check(change: Change, player: Player, *, by_token: bool) -> None:
    match = change.match
    kept = invited_to(match)
    if player not in kept:
        if match.people_only and (by_token or player.is_bot):
            raise Forbidden(PEOPLE_ONLY)
        is_all_kept = len(change.seats) + len(kept) >= match.size
        if is_all_kept or match.removed.contains(player):
            raise Forbidden(NOT_FOR_YOU)
    check_blocks(change, player)


def check_blocks(change: Change, player: Player) -> None:
    if is_kept_apart(change, player):
        raise Forbidden(NOT_FOR_YOU)


def is_kept_apart(change: Change, player: Player) -> bool:
    seated = {seat.player_id for seat in change.seats if seat.player_id}
    return bool(seated and seated & blocks.blocked_ids(player))


def refused(
    player_ids: Collection[int | None], match_ids: Collection[str]
) -> dict[int | None, set[str]]:
    """For each player, those of these public tables at which Join on a page would be refused.

    None stands for a visitor, who would join as a guest. The queries are the same for any number.
    """
    tables = Match.objects.filter(pk__in=match_ids)
    counted = tables.annotate(free=F("size") - Count("seats"))
    terms = list(counted.values_list("pk", "people_only", "asked_rated", "free"))
    for_people = {pk for pk, people_only, _, _ in terms if people_only}
    for_members = {pk for pk, _, is_rated, _ in terms if is_rated}
    full = {pk for pk, _, _, free in terms if not free}
    kept: defaultdict[int | None, set[str]] = defaultdict(set)
    for player_id, match_id in _all_spoken_for(tables).values_list("kept_for", "pk"):
        kept[player_id].add(match_id)
    all_kept = set().union(*kept.values())

    seated: defaultdict[int | None, set[str]] = defaultdict(set)
    seats = Seat.objects.filter(match__in=match_ids, player__isnull=False).order_by()
    for player_id, match_id in seats.values_list("player", "match"):
        seated[player_id].add(match_id)
    barred: defaultdict[int | None, set[str]] = defaultdict(set, {None: for_members})
    for one, other in blocks.involving([pk for pk in seated if pk]):
        barred[one] |= seated[other]
        barred[other] |= seated[one]
    for player_id, match_id in tables.filter(removed__isnull=False).values_list("removed", "pk"):
        barred[player_id].add(match_id)
    players = Player.objects.filter(pk__in=[pk for pk in player_ids if pk])
    for pk, is_bot in players.exclude(is_bot=False, is_guest=False).values_list("pk", "is_bot"):
        barred[pk] |= for_people if is_bot else for_members
    return {pk: (full | barred[pk] | (all_kept - kept[pk])) - seated[pk] for pk in player_ids}


def open_to_program(tables: QuerySet[Match], player: Player) -> QuerySet[Match]:
    """Those of these public tables at which the player's token would not be refused."""
    unbarred = tables.exclude(removed=player).exclude(seats__player__in=blocks.blocked_ids(player))
    held = Match.objects.filter(status=Status.OPEN, waits_for_host=True)
    full = held.annotate(taken=Count("seats")).filter(taken=F("size"))
    for_others = _all_spoken_for(Match.objects.filter(status=Status.OPEN)).exclude(kept_for=player)
    with_room = unbarred.exclude(pk__in=full).exclude(pk__in=for_others)
    return with_room.filter(people_only=False, call_ends_at=None)


def _all_spoken_for(tables: QuerySet[Match]) -> QuerySet[Match]:
    """Those whose every free seat is kept."""
    taken = Count("seats", distinct=True) + Count("kept_for", distinct=True)
    counted = tables.filter(kept_for__isnull=False).values("pk").alias(taken=taken)
    return Match.objects.filter(pk__in=counted.filter(taken__gte=F("size")))

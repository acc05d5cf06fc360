"""Whether a rating was earned against enough people for a leaderboard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, QuerySet

MATCHES_LOOKED_AT = 200
FEWEST_OPPONENTS = 6
ORDINARY_SPREAD = 3
"""By chance alone, a player meets some of their opponents this much more often than others."""
REPEATED_WINS_A_MEETING = 0.5


@dataclass
class HeadToHead:
    meetings: int = 0
    lead: int = 0
    """Wins less losses."""


def review(rating: Any, seats: QuerySet[Any]) -> set[int]:
    """Stores the verdict, and returns the opponents' ids. A migration passes its own models."""
    ratings = type(rating).objects.filter(game=rating.game)
    latest = rating.adjustments.order_by("-made_at")[:MATCHES_LOOKED_AT]
    places = seats.filter(match__in=latest.values("match")).values_list("match", "player", "place")
    met = head_to_heads(rating.player_id, places)

    elsewhere = Counter(dict(ratings.filter(player__in=met).values_list("player", "played")))
    duels = seats.filter(match__in=rating.adjustments.values("match"), player__in=met)
    duels = duels.exclude(match__seats__number=2).order_by()
    elsewhere.subtract(dict(duels.values_list("player").annotate(Count("pk"))))

    if (varied := are_varied(met, +elsewhere)) != rating.has_varied_opponents:
        ratings.filter(pk=rating.pk).update(has_varied_opponents=varied)
    return set(met)


def head_to_heads(
    player_id: int, seats: Iterable[tuple[str, int | None, int | None]]
) -> dict[int, HeadToHead]:
    """By opponent. `seats` has the match, player and place of everybody in the player's matches."""
    matches: dict[str, dict[int, int]] = defaultdict(dict)
    for match_id, who, place in seats:
        if who and place:
            matches[match_id][who] = place
    met: dict[int, HeadToHead] = defaultdict(HeadToHead)
    for places in matches.values():
        if own := places.pop(player_id, None):
            for other, place in places.items():
                met[other].meetings += 1
                met[other].lead += (own < place) - (own > place)
    return dict(met)


def are_varied(met: Mapping[int, HeadToHead], elsewhere: Mapping[int, int]) -> bool:
    """`elsewhere` counts each opponent's rated matches that had somebody else in them.

    Meetings with one opponent test a rating only as far as that opponent plays others too, and
    as far as the player meets several others about as often. A lead beyond that is repeated wins.
    """
    if len(met) < FEWEST_OPPONENTS:
        return False
    usual = sorted(it.meetings for it in met.values())[-FEWEST_OPPONENTS] + ORDINARY_SPREAD
    counted = repeated_wins = 0
    for other, record in met.items():
        allowed = min(usual, elsewhere.get(other, 0))
        counted += min(record.meetings, allowed)
        repeated_wins += max(record.lead - allowed, 0)
    return repeated_wins < REPEATED_WINS_A_MEETING * counted

"""An evening's running score. It is worked out each time, so a voided match drops out."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Q

from games.core.places import places
from games.core.words import figure
from lobby.evenings.models import Room
from lobby.matches.models import Match, Seat, Status
from lobby.matches.points import points_for
from lobby.matches.states import MatchState

_FINENESS = 10**6
"""Sums are compared no more finely, so that three thirds tie with 1."""


@dataclass(frozen=True)
class Total:
    seat: Seat
    """Their latest, for the name."""
    place: int
    points: float
    played: int

    @property
    def shown_points(self) -> str:
        return figure(round(self.points, 2))


def results_of(evening: str) -> list[list[Seat]]:
    """The seats of each match that has a result."""
    matches = Match.objects.filter(Q(evening=evening) | Q(pk=evening), status=Status.FINISHED)
    seats = Seat.objects.filter(match__in=matches).select_related("player").defer("setup")
    by_match = defaultdict(list)
    for seat in seats.order_by("pk"):
        by_match[seat.match_id].append(seat)
    return list(by_match.values())


def totals(evening: str, *, with_bots: bool) -> list[Total]:
    """The best first. A bot is known by its name, which it keeps from table to table."""
    points: defaultdict[int | str, float] = defaultdict(float)
    played: Counter[int | str] = Counter()
    latest = {}
    for seats in results_of(evening):
        for seat, won in points_for({it: it.place or len(seats) for it in seats}).items():
            if seat.player_id or with_bots:
                who = seat.player_id or seat.bot_name
                points[who] += won
                played[who] += 1
                latest[who] = seat
    rounded = {who: round(it * _FINENESS) for who, it in points.items()}
    ranked = sorted(rounded, key=lambda who: (-rounded[who], latest[who].name))
    return [
        Total(latest[who], place, rounded[who] / _FINENESS, played[who])
        for who, place in zip(ranked, places([(-rounded[who],) for who in ranked]), strict=True)
    ]


def at_table(match_state: MatchState) -> list[Total]:
    """The totals of those who sit here, or are expected."""
    if not (evening := match_state.evening):
        return []
    here = {chair.player_id or chair.name for chair in match_state.chairs} | {*match_state.kept_for}
    in_a_room = Room.objects.filter(pk=evening).exists()  # Its bots are others at each table.
    found = totals(evening, with_bots=not in_a_room)
    return [it for it in found if (it.seat.player_id or it.seat.bot_name) in here]

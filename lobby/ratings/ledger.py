"""Keeps ratings as if the matches that count had been entered in the order that they ended.

A rating is the sum of its adjustments, and each adjustment is worked out from those before it.
So one that changes makes the next one stale, and a job follows that trail to the present.
"""

from django.db import transaction
from django.db.models import Q, QuerySet, Sum

from lobby.matches.models import LEAVING, Match, Outcome, Seat
from lobby.ratings import leaderboards
from lobby.ratings.models import Adjustment, Rating
from lobby.ratings.skill import Entrant, Shift, Skill, shifts
from lobby.work.tasks import Task

RATE_MATCH = Task("rate_match")
RECALCULATE = Task("recalculate_ratings")
MATCHES_A_JOB = 20


def rate(match_id: str) -> None:
    """Enter a match, or take it out if it no longer counts. It is safe to call again."""
    with transaction.atomic():
        match = _work_out(match_id)
        if _stale(match.game).exists():
            RECALCULATE.schedule(match.game)
    leaderboards.review(match)


def recalculate(game: str) -> None:
    """The oldest first, each in a transaction of its own, so that moves pass in between."""
    for _ in range(MATCHES_A_JOB):
        match_id = _stale(game).values_list("match", flat=True).first()
        if match_id is None:
            return
        with transaction.atomic():
            _work_out(match_id)
    RECALCULATE.schedule(game)


def _stale(game: str) -> QuerySet[Adjustment]:
    return Adjustment.objects.filter(is_stale=True, rating__game=game).order_by("made_at", "pk")


def _work_out(match_id: str) -> Match:
    match = Match.objects.select_for_update().defer("snapshot", "recent").get(pk=match_id)
    # Locked in the order of players' ids, so that two matches cannot each wait for the other.
    seats = list(match.seats.order_by("player"))
    if match.is_rated and all(seat.outcome not in ("", Outcome.NONE) for seat in seats):
        _enter(match, seats)
    else:
        _take_out(match)
    return match


def _enter(match: Match, seats: list[Seat]) -> None:
    adjustments = [_adjustment_for(match, seat) for seat in seats]
    entrants = [
        Entrant(_skill_before(adjustment), None if seat.reason in LEAVING else seat.place)
        for seat, adjustment in zip(seats, adjustments, strict=True)
    ]
    for adjustment, entrant, shift in zip(adjustments, entrants, shifts(entrants), strict=True):
        _apply(adjustment.rating, shift - adjustment.shift, played=int(adjustment.pk is None))
        adjustment.record(entrant.skill, shift)
        _mark_next_stale(adjustment)


def _take_out(match: Match) -> None:
    ratings = Rating.objects.filter(pk__in=Adjustment.objects.filter(match=match).values("rating"))
    for rating in ratings.order_by("player").select_for_update():
        adjustment = rating.adjustments.get(match=match)
        _apply(rating, -adjustment.shift, played=-1)
        _mark_next_stale(adjustment)
        adjustment.delete()


def _adjustment_for(match: Match, seat: Seat) -> Adjustment:
    """With its rating, locked. One that is new adds nothing yet, and is not saved."""
    assert seat.player_id is not None
    assert match.ended_at is not None
    ratings = Rating.objects.select_for_update()
    rating, _ = ratings.get_or_create(player_id=seat.player_id, game=match.game)
    return rating.adjustments.filter(match=match).first() or Adjustment(
        rating=rating, match=match, made_at=match.ended_at, mu_shift=0, precision_shift=0
    )


def _later(adjustment: Adjustment) -> QuerySet[Adjustment]:
    is_later = Q(made_at__gt=adjustment.made_at)
    if adjustment.pk:
        is_later |= Q(made_at=adjustment.made_at, pk__gt=adjustment.pk)
    return adjustment.rating.adjustments.filter(is_later).order_by("made_at", "pk")


def _skill_before(adjustment: Adjustment) -> Skill:
    later = _later(adjustment).aggregate(
        mu=Sum("mu_shift", default=0), precision=Sum("precision_shift", default=0)
    )
    return adjustment.rating.skill + (-adjustment.shift - Shift(**later))


def _mark_next_stale(adjustment: Adjustment) -> None:
    if following := _later(adjustment).first():
        Adjustment.objects.filter(pk=following.pk).update(is_stale=True)


def _apply(rating: Rating, shift: Shift, played: int) -> None:
    skill = rating.skill + shift
    rating.mu, rating.sigma = skill.mu, skill.sigma
    rating.played += played
    rating.save(update_fields=["mu", "sigma", "played"])

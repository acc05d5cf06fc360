"""Enters a match in its players' ratings, and takes it out again. Call these under its lock."""

from collections.abc import Sequence

from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches.models import Ending, Match, Seat
from lobby.ratings.models import Adjustment, Rating
from lobby.ratings.skill import Entrant, Shift, shifts


def enter(match: Match, seats: Sequence[Seat]) -> None:
    if not _counts(match, seats) or Adjustment.objects.filter(match=match).exists():
        return
    places = {seat.player: _place(match, seat) for seat in seats if seat.player}
    ratings = _locked(list(places), match.game)
    entrants = [Entrant(rating.skill, places[player]) for player, rating in ratings.items()]
    for rating, shift in zip(ratings.values(), shifts(entrants), strict=True):
        if rating.pk is None:
            continue
        before = rating.points
        _apply(rating, shift, played=1)
        rating.adjustments.create(
            match=match,
            mu_shift=shift.mu,
            precision_shift=shift.precision,
            made_at=timezone.now(),
            points_before=before,
            points_after=rating.points,
            is_provisional=rating.is_provisional,
        )


def take_back(match: Match) -> None:
    """What later matches added stays as it is."""
    adjustments = {it.rating_id: it for it in Adjustment.objects.filter(match=match)}
    for rating in Rating.objects.filter(pk__in=adjustments).order_by("player").select_for_update():
        _apply(rating, -adjustments[rating.pk].shift, played=-1)
    Adjustment.objects.filter(match=match).delete()


def _counts(match: Match, seats: Sequence[Seat]) -> bool:
    """A match that the staff call off does not count. One that all have walked away from does."""
    is_called_off = match.ending == Ending.ABORTED and any(seat.has_person for seat in seats)
    return match.is_rated and not is_called_off


def _place(match: Match, seat: Seat) -> int | None:
    return seat.place if seat.has_person or match.ending == Ending.DECLARED else None


def _locked(players: Sequence[Player], game: str) -> dict[Player, Rating]:
    """In the order of players' ids, so that two matches cannot each wait for the other.

    A deleted account plays its part as a newcomer, whose rating is not stored.
    """
    ratings = Rating.objects.select_for_update()
    return {
        player: Rating()
        if player.is_deleted
        else ratings.get_or_create(player=player, game=game)[0]
        for player in sorted(players, key=lambda player: player.pk)
    }


def _apply(rating: Rating, shift: Shift, played: int) -> None:
    skill = rating.skill + shift
    rating.mu, rating.sigma = skill.mu, skill.sigma
    rating.played += played
    rating.save(update_fields=["mu", "sigma", "played"])

"""Who ranks where in each game. Players with equal points share a rank."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.core.places import places
from lobby.matches.models import Match, Seat
from lobby.ratings import opponents
from lobby.ratings.models import Rating
from lobby.ratings.skill import SETTLED_SIGMA, lowest_mu_with


@dataclass(frozen=True)
class Standing:
    rating: Rating
    rank: int | None
    """None for a rating that is not on the leaderboard."""


def leaders(game: str, most: int) -> list[Standing]:
    best = list(_ranked(game).select_related("player").order_by("-mu", "pk")[:most])
    return list(map(Standing, best, places([(-rating.points,) for rating in best])))


def standing_of(rating: Rating) -> Standing:
    if rating.is_provisional or not rating.has_varied_opponents or not rating.player.is_active:
        return Standing(rating, None)
    ahead = _ranked(rating.game).filter(mu__gte=lowest_mu_with(rating.points + 1))
    return Standing(rating, ahead.count() + 1)


def review(match: Match) -> None:
    """Call it once the match has been entered in its players' ratings, or taken out of them."""
    if not match.is_rated:
        return
    for rating in Rating.objects.filter(game=match.game, player__seats__match=match):
        latest = rating.adjustments.order_by("-made_at")[: opponents.MATCHES_LOOKED_AT]
        seats = Seat.objects.filter(match__in=latest.values("match"))
        varied = opponents.are_varied(
            rating.player_id, seats.values_list("match", "player", "place")
        )
        if varied != rating.has_varied_opponents:
            Rating.objects.filter(pk=rating.pk).update(has_varied_opponents=varied)


def _ranked(game: str) -> QuerySet[Rating]:
    # Banned and deleted accounts are both inactive.
    return Rating.objects.filter(
        game=game, sigma__lte=SETTLED_SIGMA, has_varied_opponents=True, player__is_active=True
    )

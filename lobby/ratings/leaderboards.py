"""Who ranks where in each game. Players with equal points share a rank."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.core.places import places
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
    if rating.is_provisional or not rating.player.is_active:
        return Standing(rating, None)
    ahead = _ranked(rating.game).filter(mu__gte=lowest_mu_with(rating.points + 1))
    return Standing(rating, ahead.count() + 1)


def _ranked(game: str) -> QuerySet[Rating]:
    # Banned and deleted accounts are both inactive.
    return Rating.objects.filter(game=game, sigma__lte=SETTLED_SIGMA, player__is_active=True)

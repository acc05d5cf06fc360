"""Who ranks where in each game. Players with equal points share a rank."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.core.places import places
from lobby.accounts.models import Player
from lobby.boards.registry import presenters
from lobby.matches.models import Match, Seat
from lobby.ratings import opponents
from lobby.ratings.models import Rating
from lobby.ratings.skill import SETTLED_SIGMA, lowest_mu_with

LEADERS_IN_FULL = 100


@dataclass(frozen=True)
class Standing:
    rating: Rating
    rank: int | None
    """None for a rating that is not on the leaderboard."""


def leaders(game: str, most: int) -> list[Standing]:
    best = list(_ranked(game).select_related("player").order_by("-mu", "pk")[:most])
    return list(map(Standing, best, places([(-rating.points,) for rating in best])))


def ratings_of(player: Player) -> QuerySet[Rating]:
    """The game most played comes first."""
    return player.ratings.filter(played__gt=0, game__in=presenters()).order_by("-played", "game")


def standing_of(rating: Rating) -> Standing:
    if rating.is_provisional or not rating.has_varied_opponents or not rating.player.is_active:
        return Standing(rating, None)
    ahead = _ranked(rating.game).filter(mu__gte=lowest_mu_with(rating.points + 1))
    return Standing(rating, ahead.count() + 1)


def review(match: Match) -> None:
    """Call it once the match has been entered in its players' ratings, or taken out of them."""
    if not match.is_rated:
        return
    ratings = Rating.objects.filter(game=match.game)
    players = list(ratings.filter(player__seats__match=match))
    met = {other for rating in players for other in opponents.review(rating, Seat.objects.all())}
    # Earlier wins over these players count for more, now that they have played somebody else.
    waiting = ratings.filter(has_varied_opponents=False, sigma__lte=SETTLED_SIGMA)
    for rating in waiting.filter(player__in=met - {it.player_id for it in players}):
        opponents.review(rating, Seat.objects.all())


def _ranked(game: str) -> QuerySet[Rating]:
    # Banned and deleted accounts are both inactive.
    return Rating.objects.filter(
        game=game, sigma__lte=SETTLED_SIGMA, has_varied_opponents=True, player__is_active=True
    )

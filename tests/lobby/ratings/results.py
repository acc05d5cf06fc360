"""Matches that end as a test needs, and ratings to look at."""

from lobby.matches import rulings
from lobby.matches.writing import changing
from lobby.ratings.models import Rating
from lobby.ratings.skill import lowest_mu_with
from lobby.work.queue import run_due
from tests import cast


def beat(winner, loser, **plan):
    match_id = cast.match(winner, loser, position=cast.SHORT_GAME, **plan)
    for who, move in ((winner, "circle 3"), (loser, "market"), (winner, "circle 4")):
        cast.move(match_id, who, move)
    run_due()
    return match_id


def rule(match_id, ruling, *arguments):
    with changing(match_id) as change:
        ruling(change, *arguments)
    run_due()


def void(match_id):
    rule(match_id, rulings.void)


def walk_away(match_id, *players):
    with changing(match_id) as change:
        for player in players:
            change.seat_of(player).stand_in = "absent"


def rate(player, points, *, sigma=3, game="whot"):
    mu = lowest_mu_with(points + 0.5)
    return Rating.objects.create(
        player=player, game=game, mu=mu, sigma=sigma, played=20, has_varied_opponents=True
    )


def rating_of(player, game="whot"):
    run_due()
    return Rating.objects.get(player=player, game=game)


def points_of(*players):
    return [rating_of(player).points for player in players]

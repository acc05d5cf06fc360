"""Sets up tournaments, and plays their matches by resignation."""

from games.core.table import FORFEIT
from lobby.matches import ready_check
from lobby.matches.models import Seat
from lobby.tournaments import entries, organising, states
from lobby.work import queue
from tests import cast


def field(count):
    return [cast.player(f"P{number:02}", None) for number in range(count)]


def organised(organiser, players=(), *, by_token=True, **plan):
    plan = {"name": "Cup", "game": "whot", "format": "swiss", **plan}
    cup = organising.organise(organiser, organising.Plan(**plan)).pk
    for player in players:
        entries.join(cup, player, by_token=by_token)
    return cup


def started(organiser, players, **plan):
    cup = organised(organiser, players, **plan)
    organising.start(cup, organiser)
    queue.run_due()
    return cup


def live(organiser, players, **plan):
    """Its tables are calling their players."""
    return started(organiser, players, by_token=False, pace="live", **plan)


def tables(cup):
    return states.load(cup).rounds[-1].tables


def match_of(cup, player):
    return states.unfinished_seats(cup).get(player=player).match_id


def come(cup, *players):
    for player in players:
        ready_check.answer(match_of(cup, player), player)


def resign(cup, *players):
    for player in players:
        cast.move(match_of(cup, player), player, FORFEIT)
    queue.run_due()


def decide(match_id):
    """The first name in the alphabet wins, and so on."""
    seats = Seat.objects.filter(match=match_id, has_left=False).order_by("-player__username")
    for seat in list(seats)[:-1]:
        cast.move(match_id, seat.player, FORFEIT)


def play_round(cup):
    for match_id in set(states.unfinished_seats(cup).values_list("match", flat=True)):
        decide(match_id)
    queue.run_due()


def play_out(cup):
    for _ in range(20):
        play_round(cup)
    return states.load(cup)


def points(cup):
    state = states.load(cup)
    return {str(state.entrants[it.player]): it.points for it in state.standings}


def presence(cup):
    return {str(it): it.presence for it in states.load(cup).entrants.values()}


def podium(cup):
    entrants = states.load(cup).entrants.values()
    return {str(it): it.podium_place for it in entrants if it.podium_place}


def status(cup):
    return states.load(cup).tournament.status

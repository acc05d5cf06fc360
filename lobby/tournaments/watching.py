"""Ends the waits that no clock ends: for a paused match, a holiday, or a game that has gone."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

import games
from games.core.table import FORFEIT
from lobby.matches import clocks
from lobby.matches import writing as match_writing
from lobby.matches.models import MadeBy, Pace, Seat
from lobby.matches.models import Status as MatchStatus
from lobby.tournaments import organising, tasks, writing
from lobby.tournaments.models import Cancellation, Status, Table, Tournament
from lobby.tournaments.writing import changing

LOOK_EVERY = {Pace.LIVE: timedelta(minutes=1), Pace.TURN: timedelta(hours=1)}
LONGEST_HOLD = {Pace.LIVE: timedelta(minutes=15), Pace.TURN: timedelta(days=7)}
"""How long a round waits for a match that stands still."""
WAIT_FOR_GAME = timedelta(days=7)


def watch(tournament_id: str) -> None:
    tournament = writing.find(tournament_id)
    if tournament.status != Status.RUNNING:
        return
    is_installed = tournament.game in games.names()
    if tournament.lapses_at or not is_installed:
        _follow_the_game(tournament_id, is_installed=is_installed)
    else:
        _end_long_holds(tournament)
    tasks.WATCH.schedule(tournament_id, timezone.now() + LOOK_EVERY[Pace(tournament.pace)])


def _follow_the_game(tournament_id: str, *, is_installed: bool) -> None:
    with changing(tournament_id) as tournament:
        if tournament.status != Status.RUNNING:
            return
        if is_installed:
            tournament.lapses_at = None
            tasks.ADVANCE.schedule(tournament_id)
            tasks.TEND_TABLE.schedule(tournament_id)
        elif tournament.lapses_at is None:
            tournament.lapses_at = timezone.now() + WAIT_FOR_GAME
        elif tournament.lapses_at <= timezone.now():
            organising.call_off(tournament, Cancellation.NO_GAME)


def _end_long_holds(tournament: Tournament) -> None:
    now = timezone.now()
    tables = Table.objects.filter(round__tournament=tournament, is_over=False, is_cut_short=False)
    held = _standing_still(tables)
    newly_held = held.filter(held_since=None)
    moving_again = tables.exclude(held_since=None).exclude(pk__in=held)
    if newly_held.exists() or moving_again.exists():
        with changing(tournament.pk):
            newly_held.update(held_since=now)
            moving_again.update(held_since=None)
    overdue = held.filter(held_since__lte=now - LONGEST_HOLD[Pace(tournament.pace)])
    for table in overdue:
        if table.match_id and not _forfeit_for_holiday(table.match_id):
            with changing(tournament.pk):
                tables.filter(pk=table.pk).update(is_cut_short=True)
                tasks.TEND_TABLE.schedule(tournament.pk)


def _standing_still(tables: QuerySet[Table]) -> QuerySet[Table]:
    """Paused, waiting on a stopped clock, empty while a ban is served, or failing to start."""
    seats = Seat.objects.filter(match=OuterRef("match"))
    stopped = Exists(seats.filter(on_turn=True, time_left__isnull=False))
    has_people = Exists(seats.filter(has_left=False, stand_in=""))
    is_stalled = Q(stopped | ~has_people, match__status=MatchStatus.PLAYING)
    cannot_start = Q(match__status=MatchStatus.OPEN, match__call_ends_at__lt=timezone.now())
    return tables.filter(Q(match__status=MatchStatus.PAUSED) | is_stalled | cannot_start)


def _forfeit_for_holiday(match_id: str) -> bool:
    """False if the match waits for something else, or everybody in it is on holiday."""
    with match_writing.changing(match_id) as change:
        playing = [seat for seat in change.seats if seat.has_person]
        away = [seat for seat in playing if clocks.is_on_holiday(change, seat)]
        if change.match.status != MatchStatus.PLAYING or len(away) == len(playing):
            return change.match.is_over
        for seat in away:
            if seat.on_turn:
                change.match.is_rated = False  # A holiday costs no rating.
                change.play(seat, FORFEIT, MadeBy.CLOCK)
        tasks.FOLLOW_MATCH.schedule(match_id)
    return True

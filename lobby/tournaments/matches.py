"""A table's match: making it, calling it off, and following what happens in it."""

import logging

from django.db import Error as DatabaseError

import games
from lobby.access import admission
from lobby.matches import opening, rulings
from lobby.matches import writing as match_writing
from lobby.matches.models import Reason, Seat
from lobby.refusals import Forbidden
from lobby.tournaments import entries, news, states, tasks
from lobby.tournaments.models import Entrant, Presence, Status, Table, Tournament
from lobby.tournaments.writing import changing

logger = logging.getLogger(__name__)


def tend_next(tournament_id: str) -> None:
    """One table in each job, so that other tournaments and all moves pass in between."""
    tables = Table.objects.filter(round__tournament=tournament_id, is_over=False)
    if late := tables.filter(is_cut_short=True).first():
        _call_off(late)
    elif not (tables.filter(match=None).exists() and _start_next(tournament_id)):
        return
    tasks.TEND_TABLE.schedule(tournament_id)


def follow(match_id: str) -> None:
    """Bring the tournament in line with a match that has begun, lost a player or ended."""
    found = states.table_of_match(match_id)
    if found is None:
        return
    with changing(found.round.tournament_id) as tournament:
        table = Table.objects.get(pk=found.pk)
        taken = Seat.objects.filter(match=match_id).select_related("match").order_by("arrival")
        seats = list(taken.defer("match__snapshot", "match__recent", "setup"))
        match = seats[0].match
        away = [pk for pk, it in zip(table.seated, seats, strict=True) if it.reason in states.AWAY]
        if tournament.status == Status.RUNNING:
            _leave_out(tournament, [pk for pk in away if pk not in table.absences_noted])
        table.absences_noted = sorted({*table.absences_noted, *away})
        table.is_over = match.is_over
        if match.is_over and any(seat.reason != Reason.CALLED_OFF for seat in seats):
            table.is_cut_short = False
        table.save()
        if match.is_over:
            tasks.ADVANCE.schedule(tournament.pk)


def _start_next(tournament_id: str) -> bool:
    with changing(tournament_id) as tournament:
        waiting = Table.objects.filter(round__tournament=tournament, is_over=False, match=None)
        table = waiting.first()
        if not table or tournament.status != Status.RUNNING or tournament.game not in games.names():
            return False
        found = tournament.entrants.select_related("player").in_bulk(table.entrants)
        able = [found[pk] for pk in table.entrants if _can_play(tournament, found[pk])]
        table.unseated = [pk for pk in table.entrants if found[pk] not in able]
        _leave_out(tournament, table.unseated)
        if len(able) >= tournament.smallest_table:
            table.match_id = _start(tournament, able)
        if table.match_id is None:
            table.is_over = True
            tasks.ADVANCE.schedule(tournament.pk)
        table.save()
    return True


def _can_play(tournament: Tournament, entrant: Entrant) -> bool:
    """They may have left since the round was drawn, and the site or the game may have changed."""
    try:
        if entrant.player.is_guest:
            admission.check_guests_may_play()
    except Forbidden:
        return False
    is_here = entrant.presence == Presence.PRESENT and entrant.player.is_active
    return is_here and entries.has_legal_setup(tournament, entrant)


def _start(tournament: Tournament, entrants: list[Entrant]) -> str | None:
    """None if the game cannot deal, which must not hold up the other tables."""
    plan = opening.Plan(
        game=tournament.game,
        players=len(entrants),
        options=tournament.options,
        is_private=tournament.is_private,
        pace=tournament.pace,
        turn_seconds=tournament.turn_seconds,
        # At a smaller table the same options may be house rules, and it must start all the same.
        rated=False if tournament.asked_rated is False else None,
        is_arranged=True,
        origin=tournament.get_absolute_url(),
    )
    seated = [opening.Entrant(it.player, setup=it.setup, from_page=it.from_page) for it in entrants]
    try:
        return opening.start_match(plan, seated, in_order=True).id
    except (Forbidden, DatabaseError):  # The next attempt sees the ban, or finds the database back.
        raise
    except Exception:
        logger.exception("A match of tournament %s cannot start", tournament.pk)
        return None


def _call_off(table: Table) -> None:
    assert table.match_id  # Only a table with a match is cut short.
    with match_writing.changing(table.match_id) as change:
        if not change.match.is_over:
            rulings.abort(change)
    follow(table.match_id)


def _leave_out(tournament: Tournament, entrant_ids: list[int]) -> None:
    present = tournament.entrants.filter(pk__in=entrant_ids, presence=Presence.PRESENT)
    for entrant in present.select_related("player"):
        entrant.presence = Presence.ABSENT
        entrant.save(update_fields=["presence"])
        news.tell_of_absence(entrant.player, tournament)

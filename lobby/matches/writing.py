"""The one write path. Every change to a match is made inside `changing`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import transaction

from lobby.matches import announcing, automatic, clocks, rows, signals, turns
from lobby.matches.change import Change, EngineFailure
from lobby.matches.frames import NO_SUCH_MATCH
from lobby.matches.models import OVER, Ending, Match, Status
from lobby.refusals import NotFound, Unavailable
from lobby.work import heartbeat

logger = logging.getLogger(__name__)


@contextmanager
def changing(match_id: str, *, only_sets_fields: bool = False) -> Iterator[Change]:
    """Lock a match for one transaction. What follows from the change is done on the way out.

    A `Refusal` raised inside undoes it all. Open pages hear of it only after the commit.
    A block that `only_sets_fields` has nothing to undo, and so needs no savepoint.
    """
    heartbeat.catch_up()
    database = transaction.get_connection()
    is_spared = only_sets_fields and database.in_atomic_block
    try:
        with nullcontext() if is_spared else transaction.atomic(), database.cursor() as cursor:
            change = _lock(cursor, match_id)
            yield change
            if not change.seats:
                Match.objects.filter(pk=match_id).delete()
                announcing.announce(change)
            elif change.has_changes():
                turns.follow(change)
                with transaction.mark_for_rollback_on_error():
                    _complete(change)
    except EngineFailure as failure:
        report_failure(match_id, failure)
        raise Unavailable("The game failed on our side, so the match is paused.") from failure


def report_failure(match_id: str, failure: Exception) -> None:
    cause = failure.__cause__ or failure
    logger.error("The engine failed in match %s", match_id, exc_info=cause)
    with changing(match_id) as change:
        if change.match.status == Status.PLAYING:
            change.match.status = Status.PAUSED
            change.match.failure = type(cause).__name__  # Its words might name a hidden card.
            signals.engine_failed.send(Match, change=change)


def _lock(cursor: rows.Cursor, match_id: str) -> Change:
    match = rows.lock_match(cursor, match_id)
    if match is None:
        raise NotFound(NO_SUCH_MATCH)
    return Change(cursor, match, rows.seats_of(cursor, match))


def _complete(change: Change) -> None:
    match = change.match
    clocks.follow(change)
    automatic.follow(change)
    change.save()

    if change.status_before == Status.OPEN and match.started_at:
        signals.match_started.send(Match, change=change)
    for seat in change.seats:
        differences = change.differences(seat)
        if differences.get("on_turn") and not seat.is_played_by_bot:
            signals.turn_began.send(Match, change=change, seat=seat)
        if differences.get("deadline"):
            signals.deadline_moved.send(Match, change=change, seat=seat)
    if change.status_before not in OVER and match.is_over and match.started_at:
        signals.match_ended.send(Match, change=change)
    if change.differences(match).get("ending") == Ending.VOIDED:
        signals.match_voided.send(Match, change=change)
    announcing.announce(change)

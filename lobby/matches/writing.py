"""The one write path. Every change to a match is made inside `changing`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.core.i18n import _
from lobby.matches import (
    announcing,
    automatic,
    clocks,
    order_timing,
    orders,
    proposals,
    signals,
    silence,
    storage,
    turns,
)
from lobby.matches.change import Change, EngineFailure
from lobby.matches.models import OVER, Ending, Match, Status
from lobby.refusals import Unavailable
from lobby.work import heartbeat

logger = logging.getLogger(__name__)


@contextmanager
def changing(match_id: str) -> Iterator[Change]:
    """Lock a match for one transaction. What follows from the change is done on the way out.

    A `Refusal` raised inside undoes it all. Open pages hear of it only after the commit.
    """
    heartbeat.catch_up()
    try:
        with transaction.atomic():
            change = Change(*storage.lock(match_id))
            yield change
            if not change.seats and not change.match.has_organiser:
                Match.objects.filter(pk=match_id).delete()
                announcing.announce(change)
            elif change.has_changes():
                turns.follow(change)
                silence.follow(change)
                if proposals.follow(change):
                    turns.follow(change)
                    silence.follow(change)
                _complete(change)
    except EngineFailure as failure:
        report_failure(match_id, failure)
        raise Unavailable(_("The game failed on our side, so the match is paused.")) from failure


def report_failure(match_id: str, failure: Exception) -> None:
    cause = failure.__cause__ or failure
    logger.error("The engine failed in match %s", match_id, exc_info=cause)
    with changing(match_id) as change:
        if change.match.status == Status.PLAYING:
            change.match.status = Status.PAUSED
            change.match.failure = type(cause).__name__  # Its words might name a hidden card.
            signals.engine_failed.send(Match, change=change)


def _complete(change: Change) -> None:
    match = change.match
    clocks.follow(change)
    orders.follow(change)
    order_timing.follow(change)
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
    if any("has_offer" in change.differences(seat) for seat in change.seats):
        signals.offer_changed.send(Match, change=change)
    if "proposal" in change.differences(match):
        signals.proposal_changed.send(Match, change=change)
    if change.status_before not in OVER and match.is_over and match.started_at:
        signals.match_ended.send(Match, change=change)
    if change.differences(match).get("ending") == Ending.VOIDED:
        signals.match_voided.send(Match, change=change)
    announcing.announce(change)

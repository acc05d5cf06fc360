"""Asking for a match's review, and the job that makes it a step at a time."""

import logging
from concurrent.futures.process import BrokenProcessPool
from datetime import timedelta

import msgspec
from django.db import transaction

from games.core.i18n import _
from games.core.records import Record
from games.core.review import Review
from games.core.words import figure
from lobby.accounts.models import Player
from lobby.matches import log, states
from lobby.matches.states import MatchState
from lobby.refusals import Conflict
from lobby.replays import searches
from lobby.replays.fields import SiteMove
from lobby.replays.models import StoredReview
from lobby.replays.sources import opening_record
from lobby.work import processes
from lobby.work.models import Job
from lobby.work.tasks import Lane, Task

logger = logging.getLogger(__name__)

MOST_MOVES = 5_000
MOST_UNFINISHED = 3
"""Of one account. Accounts take turns, step by step."""

REVIEW = Task("review", Lane("reviews", threads=1, lease=timedelta(minutes=1), is_fair=True))


def why_not(match_state: MatchState) -> str | None:
    """Why this match can have no review."""
    if not match_state.is_over:
        return _("A match can be reviewed once it is over.")
    if not match_state.rules.can_imagine:
        return _("{game} has no reviews.", game=match_state.rules.title)
    if not match_state.has_started or not match_state.table.version:
        return _("No move was made, so there is nothing to review.")
    if match_state.table.version > MOST_MOVES:
        return _("A review can have at most {most} moves.", most=figure(MOST_MOVES))
    return None


def find(match_id: str) -> StoredReview | None:
    return StoredReview.objects.filter(pk=match_id).first()


def finished(match_id: str) -> Review | None:
    stored = find(match_id)
    return stored.review if stored and stored.is_done else None


def ask(match_id: str, player: Player) -> None:
    """One that failed goes on from where it stopped."""
    with transaction.atomic():
        if Job.objects.filter(kind=REVIEW.kind, account=player.pk).count() >= MOST_UNFINISHED:
            why = _("You have {count} reviews under way. Ask again when one is done.")
            raise Conflict(why.format(count=MOST_UNFINISHED))
        StoredReview.objects.update_or_create(pk=match_id, defaults={"has_failed": False})
        REVIEW.schedule(match_id, account=player.pk)


def take_step(match_id: str) -> None:
    stored = find(match_id)
    if stored is None or stored.is_done:
        return
    record, unchanged = (
        _record(match_id),
        StoredReview.objects.filter(pk=match_id, data=stored.data),
    )
    try:
        review = processes.BACKGROUND.run(searches.review_step, record, stored.review)
    except BrokenProcessPool:
        raise  # The job is tried again, in a new process.
    except Exception:
        logger.exception("Match %s cannot be reviewed", match_id)
        with transaction.atomic():
            unchanged.update(has_failed=True)
        return
    data = msgspec.json.encode(review).decode()
    with transaction.atomic():
        unchanged.update(data=data)
        job = Job.objects.filter(kind=REVIEW.kind, subject=match_id).first()
        if job and not review.is_done:
            REVIEW.schedule(match_id, account=job.account)


def _record(match_id: str) -> Record:
    """The library's own type, since the other process has no Django."""
    record = opening_record(*states.read(match_id))
    record.moves = [
        SiteMove(*it) for it in log.standing_moves(match_id).values_list("seat", "text")
    ]
    return msgspec.convert(msgspec.to_builtins(record), Record)

"""When the site is to move for a seat: for a bot, or by a player's standing orders."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings

from lobby.matches import experts, proposals
from lobby.matches.change import Change
from lobby.matches.models import Match, Seat, Status
from lobby.work.tasks import BOTS, Task

AUTOMATIC_MOVE = Task("automatic_move", BOTS, is_timer=True)
WAIT_FOR_ANSWERS = timedelta(seconds=15)
WAIT_FOR_CONSENT = timedelta(seconds=30)
PAUSES_AFTER_A_KNOCKOUT = 8
"""So that people can read who is out, and why."""


def follow(change: Change) -> None:
    if due := due_seats(change.match, change.seats):
        due_at, seat = due[0]
        if experts.searches(change.match, seat):
            experts.start_thinking(change.match)
        else:
            schedule(change.match, due_at)


def schedule(match: Match, at: datetime) -> None:
    AUTOMATIC_MOVE.schedule(match.pk, at, account=match.host_id)


def due_seats(match: Match, seats: Sequence[Seat]) -> list[tuple[datetime, Seat]]:
    """Each seat that the site may have to move for, and when, soonest first."""
    if match.status != Status.PLAYING or match.moved_at is None:
        return []
    if not any(seat.has_stayed for seat in seats):
        return []  # The match keeps until a banned player is back.
    people_may_answer = any(
        seat.may_act and not seat.on_turn and not seat.is_played_by_bot for seat in seats
    )
    proposal = proposals.of(match)
    due = []
    for seat in seats:
        if seat.order_at:
            due.append((seat.order_at, seat))
        if not seat.may_act or not seat.is_played_by_bot:
            continue
        pause = timedelta(seconds=settings.BOT_PAUSE)
        if any(it.knocked_out_at == match.version for it in seats):
            pause *= PAUSES_AFTER_A_KNOCKOUT
        if proposal and proposals.KINDS[proposal.kind].ends_with_a_move:
            pause = WAIT_FOR_CONSENT
        elif seat.on_turn and people_may_answer:
            pause = WAIT_FOR_ANSWERS
        elif not seat.on_turn:
            pause /= 2
        due.append((match.moved_at + pause, seat))
    # Answers come before the move of the seat that asked for them.
    return sorted(due, key=lambda pair: (pair[0], pair[1].on_turn))

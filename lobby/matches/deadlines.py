"""What happens when time runs out, and how a player comes back."""

from datetime import datetime

from django.db.models import F

from games.core.i18n import _
from games.core.table import FORFEIT
from lobby.accounts.models import Player
from lobby.matches import clocks, orders, pauses, signals, silence
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, MadeBy, Match, Seat, StandIn, Status
from lobby.matches.nights import Night
from lobby.matches.writing import changing
from lobby.refusals import Forbidden
from lobby.work import heartbeat
from lobby.work.models import Job

TIMEOUTS_TO_LOSE_THE_SEAT = 3


def ring(match_id: str) -> None:
    with changing(match_id) as change:
        # Asked under the lock, since the wait for it may be the very outage.
        if not heartbeat.site_is_up():
            clocks.ALARM.schedule(match_id, change.now + heartbeat.LONGEST_GAP)
            return
        change.match.alarm_at = None
        pauses.end_if_due(change)
        silence.step_if_due(change)
        late = [seat for seat in change.seats if _is_late(change, seat)]
        if any(orders.finish_turn(change, seat) for seat in late):
            return  # The alarm rings again for any other seat that is late.
        losing = [seat for seat in late if _loses_by_timeout(change.match, seat)]
        _forfeit(change, losing)
        for seat in late:
            if seat not in losing:
                _hand_turn_to_bot(seat)
        for seat in late:
            signals.time_ran_out.send(Match, change=change, seat=seat)


def take_back_seat(match_id: str, player: Player | None) -> None:
    with changing(match_id) as change:
        seat = change.seat_of(player)
        change.require(Status.PLAYING, Status.PAUSED)
        if seat.is_barred:
            raise Forbidden(_("The staff gave your seat to a bot, so only they can give it back."))
        seat.stand_in = ""


def follow_jump(since: datetime, until: datetime) -> None:
    """Move every running deadline with the machine's clock, so that each keeps its time left.

    This one change bypasses `changing`: it must be whole before any alarm rings, however many
    matches there are. Pages learn of it from the revision.
    """
    jump = until - since
    # Any of these may be starting a clock. They are locked in the order that others use.
    unfinished = Match.objects.filter(status__in=(Status.OPEN, *RUNNING))
    list(unfinished.order_by("pk").select_for_update().values_list("pk"))
    paused = unfinished.exclude(pause_ends_at=None)
    paused.update(pause_ends_at=F("pause_ends_at") + jump, revision=F("revision") + 1)
    warned = Seat.objects.filter(match__in=unfinished, warned_at__isnull=False)
    warned.update(warned_at=F("warned_at") + jump)
    ordered = Seat.objects.filter(match__in=unfinished, order_at__isnull=False)
    ordered.update(order_at=F("order_at") + jump)
    running = Seat.objects.filter(deadline__isnull=False)
    Match.objects.filter(pk__in=running.values("match")).update(revision=F("revision") + 1)
    running.filter(night="").update(deadline=F("deadline") + jump)
    with_nights = running.exclude(night="")
    Seat.objects.bulk_update([_carried_over(it, since, until) for it in with_nights], ["deadline"])
    if until < since:
        unfinished.exclude(alarm_at=None).update(alarm_at=F("alarm_at") + jump)
        # These deadlines may have come forward by a night as well, so look at them at once.
        unfinished.filter(pk__in=with_nights.values("match")).update(alarm_at=until)
        alarms = Job.objects.filter(kind=clocks.ALARM.kind, subject__in=with_nights.values("match"))
        alarms.update(due_at=until)
        # Bots count their pause from the last move.
        unfinished.filter(status__in=RUNNING, moved_at__gt=until).update(moved_at=until)


def _carried_over(seat: Seat, since: datetime, until: datetime) -> Seat:
    night = Night.parse(seat.night)
    seat.deadline = night.after(until, night.time_left(since, seat.deadline or since))
    return seat


def _is_late(change: Change, seat: Seat) -> bool:
    # A holiday counts from its start, though its job may not have stopped this clock yet.
    is_due = seat.deadline is not None and seat.deadline <= change.now
    return is_due and not clocks.is_on_holiday(change, seat)


def _loses_by_timeout(match: Match, seat: Seat) -> bool:
    """At an arranged match, one who lets their first turn run out has not turned up."""
    return match.timeout_forfeits or (match.is_arranged and not seat.last_move)


def _hand_turn_to_bot(seat: Seat) -> None:
    seat.timed_out = True
    if seat.timeouts_in_a_row >= TIMEOUTS_TO_LOSE_THE_SEAT:
        seat.timeouts_in_a_row = 0  # Those cost the seat, which the player has since got back.
    seat.timeouts_in_a_row += 1
    if seat.timeouts_in_a_row >= TIMEOUTS_TO_LOSE_THE_SEAT:
        seat.stand_in = StandIn.ABSENT


def _forfeit(change: Change, late: list[Seat]) -> None:
    if len(late) > 1 and len(late) == sum(seat.is_in_game for seat in change.seats):
        # All are equally late, so none may win by being forfeited last. With no person left,
        # the match is aborted.
        for seat in late:
            seat.stand_in = StandIn.ABSENT
        return
    for seat in late:
        change.play(seat, FORFEIT, MadeBy.CLOCK)
        seat.has_left = True

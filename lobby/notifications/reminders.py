"""Notices of a turn. They are given by jobs, so a move pays for no more than setting one."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.core.i18n import lazy
from lobby.accounts.models import Player
from lobby.matches import orders
from lobby.matches.models import RUNNING, Match, Pace, Seat, Status
from lobby.matches.nights import Night
from lobby.notifications import notices, wording
from lobby.notifications.models import ABOUT_A_TURN, Kind, Notice, NoticeQuerySet, Preferences
from lobby.work.tasks import Task

ANNOUNCE_TURN = Task("announce_turn", is_timer=True)
WATCH_CLOCK = Task("watch_clock", is_timer=True)

GRACE = timedelta(minutes=1)
"""A turn taken sooner than this makes no notice, so brisk play runs no job."""
LONGEST_WARNING = timedelta(hours=12)
TIME_TO_ANSWER = timedelta(minutes=30)


def has_company(seats: list[Seat]) -> bool:
    return sum(seat.has_stayed for seat in seats) > 1


def remind_soon(seat: Seat, now: datetime) -> None:
    ANNOUNCE_TURN.schedule(seat.pk, now + GRACE)


def forget(match: Match) -> None:
    Notice.objects.filter(match=match, kind__in=(*ABOUT_A_TURN, Kind.OFFER)).delete()


@transaction.atomic
def announce_turn(seat_id: str) -> None:
    seat = _seat_in_play(seat_id)
    if seat is None or seat.player is None:
        return
    if _is_awaited(seat) and has_company(list(seat.match.seats.all())):
        text = lazy("It is your turn in {match}.", match=wording.name_at(seat))
        notices.notify(seat.player, Kind.YOUR_TURN, text, match=seat.match)
    elif not seat.on_turn:
        _told(seat, Kind.YOUR_TURN).delete()
    _watch(seat, seat.player)


@transaction.atomic
def watch_clock(seat_id: str) -> None:
    seat = _seat_in_play(seat_id)
    if seat and seat.player:
        _watch(seat, seat.player)


def _watch(seat: Seat, player: Player) -> None:
    """Warn if time is short, and look again before it next could be."""
    if seat.match.pace != Pace.TURN:
        return
    now, turn_time = timezone.now(), timedelta(seconds=seat.match.turn_seconds)
    look_at = now + turn_time / 2
    night = Night.parse(seat.night)
    warn_at = seat.deadline and _warning_time(player, seat.deadline, turn_time, night)
    if warn_at is None or now < warn_at:
        _told(seat, Kind.TIME_IS_SHORT).delete()
        look_at = warn_at or look_at
    elif not _told(seat, Kind.TIME_IS_SHORT).current().exists() and not orders.will_do_it_all(seat):
        warning = Notice(
            player=player,
            kind=Kind.TIME_IS_SHORT,
            url=seat.match.get_absolute_url(),
            match=seat.match,
            deadline_before=night.after(now, turn_time),
        )
        notices.give(
            warning, lazy("Your time is running out in {match}.", match=wording.name_at(seat))
        )
        _told(seat, Kind.YOUR_TURN).update(is_read=True)  # The bell counts a turn once.
    WATCH_CLOCK.schedule(seat.pk, look_at)


def _warning_time(
    player: Player, deadline: datetime, turn_time: timedelta, night: Night
) -> datetime:
    usual = night.before(deadline, min(turn_time / 4, LONGEST_WARNING))
    quiet = Preferences.of(player).quiet_hours
    if not quiet or not quiet.covers(usual):
        return usual
    # A warning that the quiet hours would hold until too late comes the evening before.
    is_too_late = quiet.first_moment_after(usual) + TIME_TO_ANSWER > deadline
    evening = quiet.last_moment_before(usual) - TIME_TO_ANSWER
    began = night.before(deadline, turn_time)
    return evening if is_too_late and evening > began + TIME_TO_ANSWER else usual


def _seat_in_play(seat_id: str) -> Seat | None:
    """Under the match's lock, so that no move falls between the looking and the telling."""
    seats = Seat.objects.filter(pk=seat_id, has_left=False)
    running = Match.objects.filter(pk__in=seats.values("match"), status__in=RUNNING)
    if not running.exclude(pace=Pace.LIVE).select_for_update().values_list("pk").first():
        return None
    seat: Seat | None = seats.select_related("match", "player").first()
    return seat


def _is_awaited(seat: Seat) -> bool:
    is_theirs = seat.on_turn and not seat.is_played_by_bot and seat.match.status == Status.PLAYING
    return is_theirs and not orders.will_do_it_all(seat)


def _told(seat: Seat, kind: Kind) -> NoticeQuerySet:
    told: NoticeQuerySet = Notice.objects.filter(player=seat.player, match=seat.match, kind=kind)
    return told

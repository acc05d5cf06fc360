"""Finds the matches that may need a moderator."""

from datetime import timedelta

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Value, When
from django.utils import timezone

from lobby.matches.models import RUNNING, Match, Seat, Status

OVERDUE = timedelta(minutes=5)
ABANDONED = timedelta(days=7)


def stuck_matches() -> QuerySet[Match]:
    """Each has `trouble`, which says why it is listed. Failed engines come first."""
    now = timezone.now()
    seats = Seat.objects.filter(match=OuterRef("pk"))
    by_bot = Q(player=None) | Q(timed_out=True) | ~Q(stand_in="")
    people = seats.filter(player__isnull=False, has_left=False, stand_in="")
    # One person who has wandered off from a game against bots keeps nobody waiting.
    several_people = people.values("match").annotate(count=Count("pk")).filter(count__gt=1)
    signs = {
        "The engine failed": ~Q(failure=""),
        "Paused by the staff": Q(status=Status.PAUSED),
        "A clock ran out, and nothing happened": Q(
            Exists(seats.filter(deadline__lt=now - OVERDUE))
        ),
        "A bot is not moving": Q(
            Exists(seats.filter(by_bot, on_turn=True)), moved_at__lt=now - OVERDUE
        ),
        f"No move for {ABANDONED.days} days, and no clock is running": Q(
            Exists(several_people),
            ~Exists(seats.filter(deadline__isnull=False)),
            moved_at__lt=now - ABANDONED,
        ),
    }
    trouble = Case(*(When(sign, then=Value(why)) for why, sign in signs.items()), default=Value(""))
    running = Match.objects.filter(status__in=RUNNING).annotate(trouble=trouble)
    return running.exclude(trouble="").order_by("-failure", "moved_at")

"""Finds the matches that may need a moderator."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Value, When
from django.utils import timezone

from games.core.i18n import _
from lobby.matches.installed import NOT_INSTALLED
from lobby.matches.models import BOT_ON_TURN, Match, Seat, Status

OVERDUE = timedelta(minutes=5)
ABANDONED = timedelta(days=7)


def stuck_matches() -> QuerySet[Match]:
    """Each has `trouble`, which says why it is listed. Failed engines come first."""
    now = timezone.now()
    seats = Seat.objects.filter(match=OuterRef("pk"))
    people = seats.filter(player__isnull=False, has_left=False, stand_in="")
    # One person who has wandered off from a game against bots keeps nobody waiting.
    several_people = (
        people.in_game().values("match").annotate(count=Count("pk")).filter(count__gt=1)
    )
    signs = {
        _("Its game is not installed"): Q(failure=NOT_INSTALLED),
        _("The engine failed"): ~Q(failure=""),
        _("Paused by the staff"): Q(status=Status.PAUSED, pause_ends_at=None),
        _("A clock ran out, and nothing happened"): Q(
            Exists(seats.filter(deadline__lt=now - OVERDUE))
        ),
        _("A bot is not moving"): Q(
            Exists(seats.filter(BOT_ON_TURN)), Exists(people), moved_at__lt=now - OVERDUE
        ),
        _("No move for {days} days, and no clock is running", days=ABANDONED.days): Q(
            Exists(several_people),
            ~Exists(seats.filter(deadline__isnull=False)),
            moved_at__lt=now - ABANDONED,
        ),
    }
    trouble = Case(*(When(sign, then=Value(why)) for why, sign in signs.items()), default=Value(""))
    suspects = Match.objects.filter(pk__in=_suspects(now)).annotate(trouble=trouble)
    return suspects.exclude(trouble="").order_by("-failure", "moved_at")


def _suspects(now: datetime) -> QuerySet[Any]:
    """The running matches that could show a sign, found by indexes and not by looking at all."""
    seats = Seat.objects.order_by().values("match")
    matches = Match.objects.values("pk")
    return matches.filter(status=Status.PAUSED).union(
        matches.filter(status=Status.PLAYING, opened_at__lt=now - ABANDONED),
        seats.filter(deadline__lt=now - OVERDUE),
        seats.filter(BOT_ON_TURN),
    )

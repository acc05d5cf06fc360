"""Pauses the matches of a game that was uninstalled, and resumes them when it is back."""

import logging
from collections.abc import Callable

from django.db.models import Count, Q, QuerySet
from django.urls import reverse
from msgspec.structs import replace

from games.core.i18n import Message, lazy
from games.core.words import listed
from lobby.boards.registry import presenters
from lobby.matches import installed, rulings
from lobby.matches.change import Change
from lobby.matches.models import Match, Status
from lobby.matches.writing import changing
from lobby.notifications import blanks
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.work import heartbeat

logger = logging.getLogger(__name__)

GONE = lazy(
    "{title} has been taken off this site. Your matches of it are kept, with their clocks stopped, "
    "until it is installed again."
)
BACK = lazy("{title} is back on this site, and your matches of it go on from where they stopped.")


def review() -> None:
    """Call it as a process starts, before any job runs: only then can the games have changed."""
    missing = Match.objects.exclude(game__in=presenters())
    if counts := missing.values_list("game").annotate(Count("pk")).order_by("game"):
        logger.warning(
            "This site has matches of games that are not installed: %s. They are kept, but cannot "
            "be opened, and the running ones are paused until their game is installed again.",
            listed(f"{game} ({count})" for game, count in counts),
        )
    paused = Match.objects.filter(status=Status.PAUSED, failure=installed.NOT_INSTALLED)
    going_on = Q(status=Status.PLAYING) | Q(pause_ends_at__isnull=False)
    _change_all(missing.filter(going_on), _pause, GONE)
    _change_all(paused.filter(game__in=presenters()), rulings.resume, BACK)


def _pause(change: Change) -> None:
    rulings.pause(change)
    change.match.failure = installed.NOT_INSTALLED


def _change_all(matches: QuerySet[Match], ruling: Callable[[Change], None], news: Message) -> None:
    """A player gets one notice for a game, however many matches of it they have."""
    told: set[tuple[int, str]] = set()
    for match_id in list(matches.values_list("pk", flat=True)):
        heartbeat.beat()  # The time that the site has been down is not to come off a clock.
        with changing(match_id) as change:
            if not matches.filter(pk=match_id).exists():
                continue  # Another process that is starting came first.
            ruling(change)
            match = change.match
            for player in [it.player for it in change.seats if it.player and not it.has_left]:
                if (player.pk, match.game) not in told:
                    told.add((player.pk, match.game))
                    text = replace(news, blanks={"title": blanks.game_title(match.game)})
                    notify(player, Kind.STAFF, text, reverse("home"))

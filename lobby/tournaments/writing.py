"""The one write path. Every change to a tournament is made inside `changing`.

No match that exists is changed under its lock, and no match's transaction waits for it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from games.core.i18n import _, lazy
from lobby.live import broadcast
from lobby.refusals import Conflict, NotFound
from lobby.tournaments.models import Status, Tournament

_WHY_NOT = {
    Status.OPEN: lazy("The tournament has not started yet."),
    Status.RUNNING: lazy("The tournament has already started."),
    Status.FINISHED: lazy("The tournament is over."),
    Status.CANCELLED: lazy("The tournament was cancelled."),
}


def group(tournament_id: str) -> str:
    """Its sockets get the hint `tournament` after each change."""
    return f"tournament.{tournament_id}"


def find(tournament_id: str, among: QuerySet[Tournament] | None = None) -> Tournament:
    among = Tournament.objects.select_related("organiser") if among is None else among
    try:
        return among.get(pk=tournament_id)
    except Tournament.DoesNotExist:
        raise NotFound(_("There is no such tournament.")) from None


@contextmanager
def changing(tournament_id: str) -> Iterator[Tournament]:
    """Lock a tournament for one transaction, and save it on the way out."""
    with transaction.atomic():
        tournament = find(tournament_id, Tournament.objects.select_for_update(no_key=True))
        yield tournament
        tournament.revision += 1
        tournament.save()
        broadcast.publish(broadcast.hint(group(tournament.pk), "tournament"))


def require(tournament: Tournament, *statuses: str) -> None:
    if tournament.status not in statuses:
        raise Conflict(_WHY_NOT[Status(tournament.status)])

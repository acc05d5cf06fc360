"""Seats that are kept for players who have yet to sit down, as in a challenge or a rematch."""

from contextlib import suppress

from django.db.models import QuerySet

from lobby.accounts.models import Player
from lobby.matches import seating
from lobby.matches.models import Match, Status
from lobby.matches.states import invited_to
from lobby.matches.writing import changing
from lobby.refusals import NotFound
from lobby.work.tasks import Task

DECLINE_REMATCHES = Task("decline_rematches")


def decline(match_id: str, player: Player) -> None:
    """Give up a kept seat. If there is none, as after a double click, nothing happens."""
    with suppress(NotFound), changing(match_id) as change:
        if player not in invited_to(change.match):
            return
        if change.match.needs_everyone:
            seating.fall_through(change, declined_by=player)
        else:
            change.match.kept_for.remove(player)
            change.is_touched = True


def decline_rematches(player_id: int | str) -> None:
    """For a player who has been banned, or has deleted their account."""
    for player in Player.objects.filter(pk=player_id, is_active=False):
        for match_id in _ids(player.kept_tables.exclude(rematch_of="")):
            decline(match_id, player)


def hand_over(guest: Player, player: Player) -> None:
    """Signing in neither loses a kept seat nor undoes a removal."""
    player.removed_from.add(*guest.removed_from.filter(status=Status.OPEN))
    for match_id in _ids(guest.kept_tables.all()):
        with suppress(NotFound), changing(match_id) as change:
            if not change.find_seat(player) and player not in invited_to(change.match):
                change.match.kept_for.remove(guest)
                change.match.kept_for.add(player)
                change.is_touched = True
        decline(match_id, guest)  # One account cannot fill two seats.


def _ids(tables: QuerySet[Match]) -> list[str]:
    """Of those that are still open, in the order in which everyone locks them."""
    return list(tables.filter(status=Status.OPEN).order_by("pk").values_list("pk", flat=True))

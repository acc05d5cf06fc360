"""Seats that are kept for players who have yet to sit down, as in a challenge or a rematch."""

from contextlib import suppress

from lobby.accounts.models import Player
from lobby.matches import seating
from lobby.matches.models import Match, Status
from lobby.matches.states import invited_to
from lobby.matches.writing import changing
from lobby.refusals import NotFound
from lobby.work.tasks import Task

FREE_KEPT_SEATS = Task("free_kept_seats")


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


def free_kept_seats(player_id: int | str) -> None:
    """Of a player who has been banned, or has deleted their account."""
    for player in Player.objects.filter(pk=player_id, is_active=False):
        for match_id in _tables_kept_for(player):
            decline(match_id, player)


def hand_over(guest: Player, player: Player) -> None:
    """Signing in neither loses a kept seat nor undoes a removal."""
    player.removed_from.add(
        *guest.removed_from.filter(status=Status.OPEN).values_list("pk", flat=True)
    )
    for match_id in _tables_kept_for(guest):
        with suppress(NotFound), changing(match_id) as change:
            if not change.find_seat(player) and player not in invited_to(change.match):
                change.match.kept_for.remove(guest)
                change.match.kept_for.add(player)
                change.is_touched = True
        decline(match_id, guest)  # One account cannot fill two seats.


def _tables_kept_for(player: Player) -> list[str]:
    tables = Match.objects.filter(kept_for=player, status=Status.OPEN)
    return list(tables.order_by("pk").values_list("pk", flat=True))

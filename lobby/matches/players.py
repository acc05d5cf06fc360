"""Changes that reach every match of one player.

Call them outside any transaction: each match then has its own, and other tables move in between.
"""

from collections.abc import Iterator
from contextlib import suppress

from games.core.table import FORFEIT
from lobby.accounts.models import Player
from lobby.matches import seating
from lobby.matches.models import OVER, RUNNING, MadeBy, Seat, Status
from lobby.matches.writing import changing
from lobby.refusals import NotFound, Unavailable


def match_ids(player: Player, *, with_past: bool = False) -> Iterator[str]:
    """In one order for every caller, so that two cannot each hold a lock that the other needs."""
    seats = Seat.objects.filter(player=player).order_by("match_id")
    if not with_past:
        seats = seats.exclude(match__status__in=OVER)
    return iter(list(seats.values_list("match_id", flat=True)))


def refresh_matches(player: Player) -> None:
    """Bring clocks and pages in line with a change to the player, such as a holiday or a name."""
    for match_id in match_ids(player):
        with suppress(NotFound), changing(match_id) as change:
            change.is_touched = True


def hand_over(guest: Player, player: Player) -> None:
    """Give a guest's seats to an account. Where it has a seat already, the guest leaves."""
    for match_id in match_ids(guest, with_past=True):
        with suppress(NotFound, Unavailable), changing(match_id) as change:
            seat = change.find_seat(guest)
            if seat and not change.find_seat(player):
                seat.player = player
                if change.match.host_id == guest.pk:
                    change.match.host = player
            elif seat and change.match.status == Status.OPEN:
                seating.unseat(change, seat)
            elif seat and change.match.status in RUNNING and seat.is_in_game:
                change.play(seat, FORFEIT, MadeBy.PLAYER)  # The sign-in form has asked.

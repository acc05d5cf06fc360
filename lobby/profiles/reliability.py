"""How often a player stays to the end of a match against other people."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from lobby.accounts.models import Player
from lobby.matches.models import LEAVING, OVER, Reason, Seat

MATCHES_COUNTED = 50


@dataclass(frozen=True)
class Reliability:
    finished: int
    counted: int

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means every one."""
        return 100 * self.finished // self.counted


def reliability_of(player: Player) -> Reliability | None:
    """To resign is to finish. To be forfeited, or to leave the seat to a bot, is not.

    A match that the staff ended says nothing either way.
    """
    people = Seat.objects.filter(match=OuterRef("match"), player__isnull=False)
    reasons = list(
        player.seats.filter(Exists(people.exclude(player=player)))
        .filter(reason__in=[Reason.PLAYED, *LEAVING], match__status__in=OVER)
        .order_by("-match__ended_at")
        .values_list("reason", flat=True)[:MATCHES_COUNTED]
    )
    finished = sum(reason in (Reason.PLAYED, Reason.RESIGNED) for reason in reasons)
    return Reliability(finished, len(reasons)) if reasons else None

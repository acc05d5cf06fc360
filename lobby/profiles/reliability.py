"""How often a player stays to the end of a match against other people."""

from dataclasses import dataclass

from django.db.models import Case, Exists, OuterRef, When

from games.core.table import FORFEIT
from lobby.accounts.models import Player
from lobby.matches.models import OVER, Ending, MadeBy, Move, Seat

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
    """To resign is to finish. To be forfeited, or to leave the seat to a bot, is not."""
    people = Seat.objects.filter(match=OuterRef("match"), player__isnull=False)
    forfeits = Move.objects.filter(match=OuterRef("match"), seat=OuterRef("number"), text=FORFEIT)
    resigned = Exists(forfeits.filter(made_by=MadeBy.PLAYER))
    stayed = list(
        player.seats.filter(Exists(people.exclude(player=player)))
        .filter(match__status__in=OVER, match__started_at__isnull=False)
        .exclude(match__ending=Ending.VOIDED)
        .order_by("-match__ended_at")
        .annotate(
            stayed=Case(
                When(has_left=True, then=resigned), When(stand_in="", then=True), default=False
            )
        )
        .values_list("stayed", flat=True)[:MATCHES_COUNTED]
    )
    return Reliability(sum(stayed), len(stayed)) if stayed else None

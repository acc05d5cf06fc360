"""Seats those who want the same table, the longest waiting first."""

from django.db.models import QuerySet
from django.utils import timezone

from lobby.access.blocks import blocked_ids
from lobby.accounts.models import Player
from lobby.live import broadcast
from lobby.matches import installed
from lobby.matches.deal import Ticket
from lobby.matches.models import Pace
from lobby.matches.opening import Entrant, start_match
from lobby.matchmaking.models import Seek
from lobby.matchmaking.offers import quick_plan


def waiting() -> QuerySet[Seek]:
    return Seek.objects.filter(match=None, good_until__gt=timezone.now(), player__is_active=True)


def waiting_to_meet(player: Player) -> QuerySet[Seek]:
    return waiting().exclude(player__in={player.pk, *blocked_ids(player)})


def opponents_for(seek: Seek) -> list[Seek]:
    """As many as there are, up to a full table, of whom no two are kept apart by a block."""
    alike = waiting_to_meet(seek.player).filter(game=seek.game, pace=seek.pace, size=seek.size)
    opponents: list[Seek] = []
    blocked: set[int] = set()
    for other in alike.select_related("player"):
        if other.player_id not in blocked and len(opponents) < seek.size - 1:
            opponents.append(other)
            blocked |= blocked_ids(other.player)
    return opponents


def pair(seek: Seek) -> bool:
    """Start the match if there are players enough. Call it with the `SeekLock` held."""
    opponents = opponents_for(seek)
    if len(opponents) < seek.size - 1:
        return False
    plan = quick_plan(installed.rules_of(seek.game), seek.size, seek.pace)
    entrants = [
        Entrant(seek.player, seek.word, seek.setup, from_page=True),
        # Their word was chosen for another table's commitment, and would prove nothing here.
        *(Entrant(other.player, setup=other.setup, from_page=True) for other in opponents),
    ]
    match_id = start_match(plan, entrants, ticket=Ticket(seek.ticket) if seek.ticket else None).id

    seek.match_id = match_id
    paired = [seek, *opponents]
    Seek.objects.filter(pk__in=[it.pk for it in paired]).update(match=match_id)
    player_ids = [it.player_id for it in paired]
    if seek.is_live:  # Nobody can sit at two live tables at once.
        Seek.objects.filter(player__in=player_ids, pace=Pace.LIVE, match=None).delete()
    broadcast.publish(*(broadcast.hint(broadcast.player_group(pk), "seeks") for pk in player_ids))
    return True

from typing import Any

from django.dispatch import receiver

from lobby.live import broadcast
from lobby.matches.change import Change
from lobby.matches.signals import rematch_opened


@receiver(rematch_opened)
def tell_the_streams(change: Change, **_: Any) -> None:
    """They no longer follow the match that is over."""
    groups = [broadcast.player_group(seat.player_id) for seat in change.seats if seat.player_id]
    broadcast.publish(*(broadcast.hint(group, "challenges") for group in groups))

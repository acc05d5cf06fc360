from typing import Any

from django.dispatch import receiver

from lobby.matches.change import Change
from lobby.matches.signals import match_ended, match_voided
from lobby.ratings import ledger


@receiver([match_ended, match_voided])
def rate_the_match(change: Change, **_: Any) -> None:
    if change.match.is_rated:
        ledger.RATE_MATCH.schedule(change.match.pk)

from typing import Any

from django.dispatch import receiver

from lobby.matches.change import Change
from lobby.matches.signals import match_ended, match_voided
from lobby.ratings import leaderboards, ledger


@receiver(match_ended)
def rate_the_match(change: Change, **_: Any) -> None:
    ledger.enter(change.match, change.seats)
    leaderboards.review(change.match)


@receiver(match_voided)
def take_the_changes_back(change: Change, **_: Any) -> None:
    ledger.take_back(change.match)
    leaderboards.review(change.match)

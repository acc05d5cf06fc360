"""What the notices of a match say. They hold only what a spectator could see."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.timesince import timesince

from games.core.words import listed, ordinal
from lobby.matches import outcomes
from lobby.matches.models import Match, Outcome, Reason, Seat


def match_name(match: Match, seats: Sequence[Seat], own: Seat) -> str:
    """The game's title, and "with Ben and Cy"."""
    return f"{match.title} with {listed(seat.name for seat in seats if seat.pk != own.pk)}"


def timeout(name: str, seat: Seat) -> str:
    if seat.has_left:
        return f"Your time ran out in {name}, so you forfeited."
    if seat.stand_in:
        return f"Your time ran out in {name}. A bot holds your seat until you take it back."
    return f"Your time ran out in {name}, so a bot took that turn for you."


def ending(name: str, own: Seat) -> str:
    return f"{_outcome(name, own)} {outcomes.explanation(own.reason)}".strip()


def _outcome(name: str, own: Seat) -> str:
    if own.outcome == Outcome.NONE:
        return f"{name} was voided." if own.reason == Reason.VOIDED else f"{name} was called off."
    if own.outcome == Outcome.DRAWN:
        return f"{name} ended in a draw."
    if own.outcome == Outcome.WON:
        return f"You won {name}."
    return f"You came {ordinal(own.rank)} in {name}." if own.rank else f"You lost {name}."


def ago(moment: datetime) -> str:
    is_new = timezone.now() - moment < timedelta(minutes=1)
    return "just now" if is_new else f"{timesince(moment, depth=1)} ago"

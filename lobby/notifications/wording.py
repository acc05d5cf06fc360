"""What the notices of a match say. They hold only what a spectator could see."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.timesince import timesince

from games.core.words import listed, ordinal
from lobby.matches.models import Match, Seat


def match_name(match: Match, seats: Sequence[Seat], own: Seat) -> str:
    """The game's title, and "with Ben and Cy"."""
    return f"{match.title} with {listed(seat.name for seat in seats if seat.pk != own.pk)}"


def timeout(name: str, seat: Seat) -> str:
    if seat.has_left:
        return f"Your time ran out in {name}, so you forfeited."
    if seat.stand_in:
        return f"Your time ran out in {name}. A bot holds your seat until you take it back."
    return f"Your time ran out in {name}, so a bot took that turn for you."


def ending(name: str, seats: Sequence[Seat], own: Seat) -> str:
    if own.place is None:
        return f"{name} was called off."
    if all(seat.place == 1 for seat in seats):
        return f"{name} ended in a draw."
    if own.place == 1:
        return f"You won {name}."
    return f"You lost {name}." if len(seats) == 2 else f"You came {ordinal(own.place)} in {name}."


def ago(moment: datetime) -> str:
    is_new = timezone.now() - moment < timedelta(minutes=1)
    return "just now" if is_new else f"{timesince(moment, depth=1)} ago"

"""Holidays that will soon stop a player's clocks. Whoever sits down with them is told."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone

from lobby.accounts.models import Player

SOON = timedelta(days=14)
Span = tuple[datetime, datetime]


def beginning_soon(player_ids: Iterable[int | None]) -> dict[int | None, Span]:
    """Each player's first. With no players, there is no query."""
    now = timezone.now()
    booked = Player.objects.filter(
        pk__in=[pk for pk in player_ids if pk], holidays__began_at__range=(now, now + SOON)
    ).values_list("pk", "holidays__began_at", "holidays__ends_at")
    return {pk: (begins, ends) for pk, begins, ends in sorted(booked, reverse=True)}

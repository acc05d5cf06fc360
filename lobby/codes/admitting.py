"""Which tables may let a guest in to a members-only site."""

from django.db.models import Q

from lobby.matches.models import Match


def has_a_member(match_id: str) -> bool:
    """As host or player. Guests do not let each other in."""
    with_a_member = Q(host__is_guest=False) | Q(seats__player__is_guest=False)
    return Match.objects.filter(with_a_member, pk=match_id).exists()

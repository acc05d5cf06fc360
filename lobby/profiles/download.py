"""All that the site holds about a player. Each field is named here, so no secret slips in."""

from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db.models import Prefetch
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches.models import Match, Seat
from lobby.profiles.keepers import keepers
from lobby.typed import unisolated


def data_of(player: Player) -> dict[str, Any]:
    return {
        "exported_at": timezone.now(),
        "account": _account(player),
        "matches": _matches(player),
        "matches_handed_over": list(player.former_seats.values_list("match_id", flat=True)),
        **{label: keeper.export(player) for label, keeper in keepers().items()},
    }


def _account(player: Player) -> dict[str, Any]:
    addresses = EmailAddress.objects.filter(user=player).order_by("pk")
    return {
        "name": player.username,
        "email": player.email,
        "email_addresses": list(addresses.values("email", "verified", "primary")),
        "joined_at": player.date_joined,
        "last_signed_in_at": player.last_login,
        "language": player.language,
        "is_bot": player.is_bot,
        "is_staff": player.is_staff,
        "groups": [group.name for group in player.groups.all()],
    }


def _matches(player: Player) -> list[dict[str, Any]]:
    matches = Match.objects.filter(seats__player=player).defer("snapshot", "recent", "secret")
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    return [
        _match(match, player)
        for match in matches.order_by("opened_at").prefetch_related(seats).iterator(500)
    ]


def _match(match: Match, player: Player) -> dict[str, Any]:
    seats = list(match.seats.all())
    own = next(seat for seat in seats if seat.player_id == player.pk)
    return {
        "id": match.pk,
        "url": settings.SITE_URL + match.get_absolute_url(),
        "game": match.game,
        "options": match.options,
        "pace": match.pace,
        "private": match.is_private,
        "rated": match.is_rated,
        "status": match.status,
        "ending": match.ending or None,
        "opened_at": match.opened_at,
        "started_at": match.started_at,
        "ended_at": match.ended_at,
        "players": [{"name": unisolated(seat.name), "place": seat.place} for seat in seats],
        "seat": own.number,
        "place": own.place,
        "outcome": own.outcome or None,
        "reason": own.reason or None,
        "left": own.has_left,
        "setup": own.setup,
        "standing_orders": own.orders,
    }

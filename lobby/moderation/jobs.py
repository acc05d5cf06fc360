from lobby.accounts.models import Player
from lobby.moderation import alerts, bans, sanctions

alerts.TELL_STAFF.handler(alerts.tell_staff)
sanctions.END_SANCTION.handler(sanctions.end_if_due)


@bans.SETTLE_SEATS.handler
def settle_seats(player_id: str) -> None:
    bans.settle_seats(Player.objects.get(pk=player_id))

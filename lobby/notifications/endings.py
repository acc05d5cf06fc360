"""The notice that a match has ended. A job gives it, so the last move only sets that."""

from django.db import transaction

from lobby.matches.models import Seat
from lobby.notifications import reminders, wording
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.work.tasks import Task

ANNOUNCE = Task("announce_ending")


@ANNOUNCE.handler
@transaction.atomic
def announce(seat_id: str) -> None:
    seat = Seat.objects.select_related("match", "player").get(pk=seat_id)
    reminders.forget(seat.match)
    name = wording.name_at(seat)
    if seat.player:
        notify(seat.player, Kind.MATCH_ENDED, wording.ending(name, seat), match=seat.match)

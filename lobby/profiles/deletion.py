"""Deleting an account. Its row stays, with nothing personal in it, so that matches stay whole."""

from contextlib import suppress
from datetime import timedelta

from allauth.account.models import EmailAddress
from django.db import transaction
from django.utils import timezone

from games.core.table import FORFEIT
from lobby.accounts import names
from lobby.accounts.models import Letter, Player
from lobby.live import broadcast
from lobby.matches import players, rulings, seating
from lobby.matches.models import MadeBy, Status
from lobby.matches.writing import changing
from lobby.profiles.keepers import keepers
from lobby.refusals import NotFound, Unavailable
from lobby.work.tasks import Task

FINISH_DELETION = Task("finish_deletion")
TRY_AGAIN_AFTER = timedelta(minutes=1)


def delete_account(player: Player) -> None:
    """Each match is left in a transaction of its own, so a job stands by in case of a crash."""
    with transaction.atomic():
        _close(player)
        FINISH_DELETION.schedule(player.pk, timezone.now() + TRY_AGAIN_AFTER)
    finish(player)
    FINISH_DELETION.cancel(player.pk)


def finish(player: Player) -> None:
    for match_id in players.match_ids(player):
        with suppress(NotFound):
            try:
                _leave(match_id, player)
            except Unavailable:  # The engine failed, and so the match is now paused.
                _leave(match_id, player)
    for keeper in keepers().values():
        with transaction.atomic():
            keeper.erase(player)


def _close(player: Player) -> None:
    addresses = EmailAddress.objects.filter(user=player)
    Letter.objects.filter(to__in=[player.email, *(it.email for it in addresses)]).delete()
    addresses.delete()
    player.groups.clear()
    player.user_permissions.clear()
    player.username, player.email = f"{names.DELETED}{player.pk}", ""
    player.last_login = player.away_until = None
    player.is_active = player.is_staff = player.is_superuser = player.plays_forced_moves = False
    player.set_unusable_password()  # Every session is bound to the password, and ends with it.
    player.save()
    broadcast.close_sockets(player.pk)


def _leave(match_id: str, player: Player) -> None:
    with changing(match_id) as change:
        seat, status = change.find_seat(player), change.match.status
        change.is_touched = True  # Open pages show the old name.
        if seat is None or seat.has_left:
            return
        if status == Status.OPEN:
            seating.unseat(change, seat)
        elif status == Status.PLAYING:
            change.play(seat, FORFEIT, MadeBy.PLAYER)
        elif status == Status.PAUSED:
            rulings.give_seat_to_bot(change, seat)

"""Deleting an account. Its row stays, with nothing personal in it, so that matches stay whole."""

from contextlib import suppress
from datetime import timedelta

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core.i18n import lazy
from games.core.table import FORFEIT
from lobby.accounts import names
from lobby.accounts.models import Player, QueuedEmail
from lobby.live import broadcast
from lobby.matches import invitations, players, rulings, seating
from lobby.matches.models import RUNNING, MadeBy, Status
from lobby.matches.writing import changing
from lobby.moderation import identity
from lobby.profiles.keepers import keepers
from lobby.refusals import Conflict, NotFound, Unavailable
from lobby.work.tasks import Task

FINISH_DELETION = Task("finish_deletion")
FORGET_NAME = Task("forget_name")
TRY_AGAIN_AFTER = timedelta(minutes=1)
ONLY_OPERATOR = lazy(
    "You are this site's only operator, and without one nobody can change its settings or appoint "
    "staff. Make another player an operator first."
)


def is_only_operator(player: Player) -> bool:
    return list(_operators().values_list("pk", flat=True)) == [player.pk]


def delete_account(player: Player, *, keeps_an_operator: bool = False) -> None:
    """Each match is left in a transaction of its own, so jobs stand by in case of a crash."""
    named = f"{player.pk} {player.username}"
    with transaction.atomic():
        if keeps_an_operator and player.is_superuser:
            list(_operators().select_for_update(no_key=True))  # Two must not leave at once.
            if is_only_operator(player):
                raise Conflict(str(ONLY_OPERATOR))
        _close(player)
        # This one runs in any case, for what a request of theirs that is under way may yet store.
        FINISH_DELETION.schedule(player.pk, timezone.now() + TRY_AGAIN_AFTER)
        FORGET_NAME.schedule(named, timezone.now() + TRY_AGAIN_AFTER)
    finish(player)
    forget_name(named)
    FORGET_NAME.cancel(named)


def forget_name(named: str) -> None:
    """`named` is the player's id and the name that they had."""
    player_id, name = named.split(" ", 1)
    identity.replace_in_notices(Player.objects.get(pk=player_id), name)


def finish(player: Player) -> None:
    for match_id in players.match_ids(player):
        with suppress(NotFound):
            try:
                _leave(match_id, player, can_resign=True)
            except Unavailable:  # The engine failed, and so the match is now paused.
                _leave(match_id, player, can_resign=False)
    for keeper in keepers().values():
        with transaction.atomic():
            keeper.erase(player)
    invitations.decline_rematches(player.pk)


def _operators() -> QuerySet[Player]:
    return Player.objects.filter(is_superuser=True, is_active=True).order_by("pk")


def _close(player: Player) -> None:
    addresses = EmailAddress.objects.filter(user=player)
    QueuedEmail.objects.filter(to__in=[player.email, *(it.email for it in addresses)]).delete()
    addresses.delete()
    player.seats.update(orders=[])
    player.groups.clear()
    player.user_permissions.clear()
    player.username, player.email = f"{names.DELETED}{player.pk}", ""
    player.language, player.has_chosen_language = "", False
    player.last_login = player.away_until = None
    player.is_active = player.is_staff = player.is_superuser = False
    player.set_unusable_password()  # Every session is bound to the password, and ends with it.
    player.save()
    broadcast.close_sockets(player.pk)


def _leave(match_id: str, player: Player, *, can_resign: bool) -> None:
    with changing(match_id) as change:
        seat, status = change.find_seat(player), change.match.status
        change.is_touched = True  # Open pages show the old name.
        if seat is None or not seat.is_in_game:
            return
        if status == Status.OPEN:
            seating.unseat(change, seat)
        elif status in RUNNING and can_resign:
            change.play(seat, FORFEIT, MadeBy.PLAYER)
        elif status in RUNNING:
            rulings.give_seat_to_bot(change, seat)

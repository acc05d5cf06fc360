"""What a ban does to an account and its seats, and what lifting it undoes."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.core.i18n import Message, lazy
from lobby.access.models import Penalty, Sanction
from lobby.accounts.models import Player, player_banned
from lobby.live import broadcast
from lobby.matches import players, rulings, seating
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Seat, StandIn, Status
from lobby.matches.writing import changing
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.refusals import NotFound
from lobby.work.tasks import Task

SETTLE_SEATS = Task("settle_seats", is_timer=True)
"""Stands by in case of a crash between a ban's transaction and the last of its matches."""
TRY_AGAIN_AFTER = timedelta(minutes=1)


def deactivate(player: Player) -> None:
    """Call it in the ban's transaction, and `settle_seats` after that."""
    _set_active(player, is_active=False)
    # Or their sign-ins would work again once the ban was lifted. A guest has none, and keeps the
    # session: it is the only way back to their matches, and how the ban knows their browser.
    Player.objects.filter(pk=player.pk).update(session_version=F("session_version") + 1)
    player_banned.send(Player, player=player)
    broadcast.close_sockets(player.pk)
    SETTLE_SEATS.schedule(player.pk, timezone.now() + TRY_AGAIN_AFTER)


def reactivate(player: Player) -> None:
    """Call it in the transaction that ends the last ban, and `settle_seats` after that."""
    _set_active(player, is_active=True)
    SETTLE_SEATS.schedule(player.pk, timezone.now() + TRY_AGAIN_AFTER)


def settle_seats(player: Player) -> None:
    """Bots take a banned player's seats, or give them back. Each match has its own transaction."""
    for match_id in players.match_ids(player):
        with suppress(NotFound), transaction.atomic():
            Player.objects.locked(player.pk)  # So that no ban begins or ends meanwhile.
            bans = list(Sanction.objects.filter(player=player, penalty=Penalty.BAN))
            standing = [ban for ban in bans if ban.lifted_at is None]
            with changing(match_id) as change:
                seat = change.find_seat(player)
                if seat and standing:
                    _take_seat(change, seat, standing)
                elif seat:
                    _give_seat_back(change, seat, bans)


def _take_seat(change: Change, seat: Seat, bans: list[Sanction]) -> None:
    """A match left with no person waits for a ban that has an end, and else is called off."""
    stand_in = StandIn.BANNED if all(ban.ends_at for ban in bans) else StandIn.STAFF
    if change.match.status == Status.OPEN:
        _leave_open_table(change, seat)
    elif seat.is_knocked_out:
        return  # Nothing is left to play for them.
    elif _is_in_play(change, seat) and seat.stand_in not in (StandIn.STAFF, stand_in):
        if not seat.is_barred:
            news = lazy("A moderator gave {name}'s seat to a bot.", name=seat.name)
            _tell_the_others(change, seat, news)
        rulings.give_seat_to_bot(change, seat, stand_in)
        bans[0].seats_taken.append(change.match.pk)
        bans[0].save(update_fields=["seats_taken"])


def _give_seat_back(change: Change, seat: Seat, bans: list[Sanction]) -> None:
    takers = [ban for ban in bans if change.match.pk in ban.seats_taken]
    for ban in takers:
        ban.seats_taken = [it for it in ban.seats_taken if it != change.match.pk]
        ban.save(update_fields=["seats_taken"])
    if takers and _is_in_play(change, seat):
        rulings.give_seat_back(change, seat)
        _tell_the_others(change, seat, lazy("{name} is back in your match.", name=seat.name))


def _leave_open_table(change: Change, seat: Seat) -> None:
    if any(other.player and other is not seat for other in change.seats):
        seating.unseat(change, seat)
    else:  # Emptied, the table would be deleted along with its chat.
        rulings.abort(change)


def _set_active(player: Player, *, is_active: bool) -> None:
    player.is_active = is_active
    player.save(update_fields=["is_active"])


def _is_in_play(change: Change, seat: Seat) -> bool:
    return change.match.status in RUNNING and not seat.has_left


def _tell_the_others(change: Change, seat: Seat, text: Message) -> None:
    for other in change.seats:
        if other.player and other is not seat:
            notify(other.player, Kind.STAFF, text, match=change.match)

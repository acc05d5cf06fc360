"""What a ban does to an account and its seats, and what lifting it undoes."""

from collections.abc import Collection
from contextlib import suppress

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from lobby.accounts.models import Player, player_shut_out
from lobby.live import broadcast
from lobby.matches import players, rulings, seating
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Seat, StandIn, Status
from lobby.matches.writing import changing
from lobby.moderation.models import Penalty, Sanction
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.refusals import NotFound


def shut_out(player: Player) -> list[str]:
    """Call it once the ban is saved. Returns the ids of the matches in which a bot took over.

    A match that is left with no person waits for a ban that has an end, and else is called off.
    """
    bans = Sanction.objects.filter(player=player, penalty=Penalty.BAN).in_force()
    stand_in = StandIn.STAFF if bans.filter(ends_at=None).exists() else StandIn.BANNED
    _set_active(player, is_active=False)
    _end_sessions(player)
    player_shut_out.send(Player, player=player)
    broadcast.close_sockets(player.pk)
    taken = []
    for match_id in players.match_ids(player):
        with suppress(NotFound), changing(match_id) as change:
            seat = change.find_seat(player)
            if seat and change.match.status == Status.OPEN:
                _leave_open_table(change, seat)
            elif seat and _is_in_play(change, seat) and seat.stand_in != StandIn.STAFF:
                if not seat.is_barred:
                    _tell_the_others(change, seat, f"A moderator gave {seat.name}'s seat to a bot.")
                rulings.give_seat_to_bot(change, seat, stand_in)
                taken.append(match_id)
    return taken


def let_back_in(player: Player, match_ids: Collection[str]) -> None:
    _set_active(player, is_active=True)
    for match_id in sorted(match_ids):
        with changing(match_id) as change:
            seat = change.seat_of(player)
            if _is_in_play(change, seat):
                rulings.give_seat_back(change, seat)
                _tell_the_others(change, seat, f"{seat.name} is back in your match.")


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


def _tell_the_others(change: Change, seat: Seat, text: str) -> None:
    for other in change.seats:
        if other.player and other is not seat:
            notify(other.player, Kind.STAFF, text, match=change.match)


def _end_sessions(player: Player) -> None:
    """Left alone, they would work again once the ban was lifted.

    A guest's session stays: it is the only way back to their matches, and while the ban lasts it
    is how their browser is known.
    """
    if player.is_guest:
        return
    store = SessionStore()
    sessions = Session.objects.filter(expire_date__gt=timezone.now())
    keys = [
        key
        for key, data in sessions.values_list("session_key", "session_data").iterator()
        if store.decode(data).get(SESSION_KEY) == str(player.pk)
    ]
    Session.objects.filter(pk__in=keys).delete()

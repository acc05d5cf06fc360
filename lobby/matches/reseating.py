"""Putting another player in a seat."""

from games.core.i18n import _
from lobby.access import admission, blocks
from lobby.accounts.models import Player
from lobby.live import broadcast
from lobby.matches import orders, seating, signals
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Match, Move, Seat, Status
from lobby.refusals import Conflict, Forbidden


def check(change: Change, seat: Seat, player: Player) -> None:
    """Whether the operator lets guests in is for the caller to check."""
    change.require(Status.OPEN, *RUNNING)
    if seat.player_id is None or seat.has_left or seat.is_barred:
        raise Conflict(_("That seat can no longer change hands."))
    if change.find_seat(player):
        raise Conflict(_("{name} already has a seat at this table.", name=player))
    others = [it for it in change.seats if it is not seat]
    if player.former_seats.filter(pk__in=[it.pk for it in others]).exists():
        raise Conflict(_("{name} has seen another hand at this table.", name=player))
    is_blocked = {it.player_id for it in change.seats} & blocks.blocked_ids(player)
    is_unwanted = change.match.people_only and player.is_bot
    if is_blocked or is_unwanted or change.match.removed.contains(player) or not player.is_active:
        # One refusal for all of these, so that it gives no block away.
        raise Forbidden(_("{name} cannot take this seat.", name=player))


def reseat(change: Change, seat: Seat, player: Player, *, is_same_person: bool = False) -> None:
    """The seat keeps its cards, clock and word for the deal. Its former holder is a spectator.

    The same person on another device also keeps their private notes.
    """
    # A ban or a deletion holds this row, so it either finds the new seat or is found here.
    player = Player.objects.locked(player.pk)
    check(change, seat, player)
    if not is_same_person:
        if player.is_guest:
            admission.check_guests_may_play()
        if any(it.player_id is None for it in change.seats):
            seating.check_bot_limit(player, is_asking=False)
        seat.taken_over_at = change.match.version
        # A program's key must not pass for one that the former holder has used.
        Move.objects.filter(match=change.match, seat=seat.index).update(key=None)
        orders.forget(change, seat)
    former = Player.objects.get(seats=seat)
    seat.former_players.add(former)
    seat.former_players.remove(player)
    if seat.handover_to:
        signals.seat_offer_closed.send(Match, change=change, seat=seat, player=seat.handover_to)
    seat.player, seat.stand_in, seat.timeouts_in_a_row = player, "", 0
    seat.handover_token, seat.handover_to = "", None
    seat.warned_at, seat.is_overdue = None, False
    if change.match.host_id == former.pk and not change.match.has_organiser:
        change.match.host = player
    signals.seat_changed_hands.send(
        Match, change=change, seat=seat, former=former, is_same_person=is_same_person
    )
    broadcast.publish(broadcast.hint(broadcast.player_group(former.pk), "matches", change.match.pk))

from functools import partial
from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver

from lobby.access import blocks
from lobby.accounts.models import Player, player_banned
from lobby.matches.change import Change
from lobby.matches.models import Seat
from lobby.matches.signals import order_carried_out, player_seated
from lobby.members import following, invitations, presence
from lobby.members.models import TableInvitation
from lobby.notifications.timing import visited


@receiver(visited)
def note_who_is_here(player: Player, **_: Any) -> None:
    if not player.is_guest:
        presence.note(player.pk)


@receiver(order_carried_out)
def note_whose_order_is_here(seat: Seat, **_: Any) -> None:
    """A move by a member who is not here would be known for an order's."""
    if seat.player:
        transaction.on_commit(partial(note_who_is_here, seat.player))


@receiver(user_logged_out)
def note_who_has_gone(user: Player | None, **_: Any) -> None:
    if user:
        presence.forget(user.pk)


@receiver(player_seated)
def settle_invitations(change: Change, player: Player, **_: Any) -> None:
    """The player's own is accepted, and those who cannot sit with them hear no more of theirs."""
    sent = TableInvitation.objects.filter(match=change.match).select_related("invitee")
    invitees = [it.invitee for it in sent]
    apart = blocks.blocked_ids(player) if invitees else set()
    for invitee in invitees:
        if invitee == player:
            invitations.end(change.match.pk, player)
        elif invitee.pk in apart:
            invitations.unsay(change.match.pk, invitee)


@receiver(blocks.player_blocked)
def part_them(blocker: Player, blocked: Player, **_: Any) -> None:
    """The blocked player's own following and kept seats stay, or they would know."""
    following.unfollow(blocker, blocked)
    standing = invitations.standing()
    invitations.lapse_at_once(standing.filter(match__host=blocker, invitee=blocked))
    for invitee, other in ((blocker, blocked), (blocked, blocker)):
        across = standing.filter(Q(inviter=other) | Q(match__seats__player=other), invitee=invitee)
        for match_id in set(across.values_list("match", flat=True)):
            invitations.unsay(match_id, invitee)


@receiver(player_banned)
def free_their_kept_seats(player: Player, **_: Any) -> None:
    invitations.lapse_at_once(invitations.standing().filter(invitee=player))

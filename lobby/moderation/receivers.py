"""Where moderation has its say in what other apps do."""

from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest

from lobby.accounts.adapter import account_is_wanted, signup_is_wanted
from lobby.accounts.guests import guest_is_wanted, guest_signed_in
from lobby.accounts.models import Player
from lobby.accounts.sessions import socket_is_wanted
from lobby.chat.signals import Screening, chat_is_read, line_is_wanted
from lobby.matches.change import Change
from lobby.matches.signals import engine_failed, seat_is_wanted
from lobby.moderation import access, blocks, reports, sanctions
from lobby.moderation.models import Block, Penalty, Report, Sanction
from lobby.refusals import Forbidden


@receiver(signup_is_wanted)
def check_signup(request: HttpRequest, **_: Any) -> None:
    access.check_signup(request)


@receiver(account_is_wanted)
def spend_invitation(request: HttpRequest, **_: Any) -> None:
    access.spend_invitation(request)


@receiver(guest_is_wanted)
def check_new_guest(request: HttpRequest, **_: Any) -> None:
    access.refuse_banned_guest(request)
    access.check_guests_may_play()


@receiver(socket_is_wanted)
def check_socket(player: Player | None, **_: Any) -> None:
    if (player is None or player.is_guest) and access.site_settings().is_members_only:
        raise Forbidden(access.MEMBERS_ONLY)


@receiver(seat_is_wanted)
def check_seated_guest(player: Player, **_: Any) -> None:
    if player.is_guest:
        access.check_guests_may_play()


@receiver(seat_is_wanted)
def keep_blocked_players_apart(change: Change, player: Player, **_: Any) -> None:
    seated = {seat.player_id for seat in change.seats if seat.player_id}
    if seated and seated & blocks.blocked_ids(player):
        raise Forbidden("You cannot join this table. Try another, or open your own.")


@receiver(engine_failed)
def tell_the_staff(**_: Any) -> None:
    reports.refresh_desks()


@receiver(line_is_wanted)
def check_not_muted(author: Player, **_: Any) -> None:
    if mute := sanctions.in_force(author, Penalty.MUTE):
        raise Forbidden(sanctions.in_words(mute))


@receiver(chat_is_read)
def screen_the_chat(reader: Player, **_: Any) -> Screening:
    # One way only: were the blocker's lines to vanish too, the blocked player would know.
    blocked = Block.objects.filter(blocker=reader).values("blocked")
    return Screening(blocked, sanctions.caution_for(reader))


@receiver(guest_signed_in)
def keep_the_guests_record(guest: Player, player: Player, **_: Any) -> None:
    blocks.hand_over(guest, player)
    Sanction.objects.filter(player=guest).in_force().update(player=player)
    Report.objects.filter(reporter=guest).update(reporter=player)
    Report.objects.filter(subject=guest).update(subject=player)

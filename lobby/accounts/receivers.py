"""What follows from signing in and out."""

from typing import Any

from allauth.account.signals import password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from lobby.access import blocks, restrictions
from lobby.accounts import adapter, guests, language, sessions
from lobby.accounts.models import Player, password_replaced
from lobby.live import broadcast


@receiver(user_logged_in)
def keep_what_the_guest_had(request: HttpRequest, user: Player, **_: Any) -> None:
    if guest := sessions.guest_of(request):
        blocks.hand_over(guest, user)
        restrictions.hand_over(guest, user)
        if guest.has_chosen_language:
            language.store(user, guest.language, is_chosen=True)
        # In no one transaction, which would hold the write lock through all the guest's matches.
        guests.guest_signed_in.send(Player, guest=guest, player=user)
        broadcast.close_sockets(guest.pk)
        del request.session[sessions.SESSION_KEY]


@receiver(password_replaced)
def close_sockets_of_ended_sessions(player: Player, **_: Any) -> None:
    broadcast.close_sockets(player.pk)


@receiver(password_reset)
def let_the_new_password_in(request: HttpRequest, user: Player, **_: Any) -> None:
    """Whoever forgot a password has often used up their tries first."""
    adapter.forget_wrong_passwords(request, user)


@receiver(user_logged_out)
def close_sockets_on_signing_out(request: HttpRequest, user: Player | None, **_: Any) -> None:
    if user:
        # Django ends the session only after this signal, and a socket could be back before then.
        request.session.delete()
        broadcast.close_sockets(user.pk)

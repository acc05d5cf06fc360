"""Makes a guest for a visitor who sits down, and forgets one who never did."""

import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta

from allauth.core import ratelimit
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.db.models import ProtectedError
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils import timezone

from games.core.i18n import _
from lobby.access import admission, restrictions
from lobby.accounts import names, naming
from lobby.accounts.models import Player
from lobby.accounts.sessions import SESSION_KEY, player_of
from lobby.refusals import Conflict, Invalid, TooFast
from lobby.work.tasks import Task

DOUBLE_CLICK_SECONDS = 3
FORGET_GUEST = Task("forget_guest")

guest_signed_in = Signal()
"""Sent with `guest` and `player`, so that each app hands what the guest had to the account."""


def player_or_new_guest(request: HttpRequest) -> Player:
    """A new guest takes the name that the form has from accounts/guest_name.html."""
    if player := player_of(request):
        return player
    restrictions.check_not_banned(request.session.get(SESSION_KEY))
    admission.check_guests_may_play()
    if not ratelimit.consume(request, action="guest"):
        raise TooFast(_("Too many guests have come from your address. Try again in a minute."), 60)
    chosen = _chosen_name(request)
    guest = vars(request)["guest"] = _guest_for_this_click(request)
    if chosen:
        with suppress(Conflict):  # The other half of a double click was quicker.
            naming.store(guest, naming.free_guest_name(guest, chosen))
    request.session.cycle_key()
    request.session[SESSION_KEY] = guest.pk
    return guest


def plays_against(guest: Player, player: Player) -> bool:
    """Whether the guest is still in a running match in which this account has a seat."""
    running = guest.seats.in_game().filter(match__ended_at=None).exclude(number=None)
    return running.filter(match__seats__player=player).exists()


def belongs_at(player: Player, match_id: str) -> bool:
    """Whether they have a seat there, or one is kept for them."""
    kept = player.kept_tables.filter(pk=match_id)
    return player.seats.filter(match=match_id).exists() or kept.exists()


def _chosen_name(request: HttpRequest) -> str:
    typed = request.POST.get("guest_name", "").strip()
    try:
        return naming.validated(typed, is_guest=True) if typed else ""
    except ValidationError as error:
        raise Invalid(error.messages[0]) from None


def _guest_for_this_click(request: HttpRequest) -> Player:
    """The second half of a double click has no session yet, but it has the same CSRF cookie."""
    guest = new_guest()
    if browser := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        key = f"guest:{hashlib.sha256(browser.encode()).hexdigest()}"
        first = cache.get_or_set(key, guest.pk, DOUBLE_CLICK_SECONDS)
        if first is not None and first != guest.pk:
            guest.delete()
            return Player.objects.get(pk=first)
    return guest


def new_guest() -> Player:
    digits = 4
    while True:
        guest, is_new = Player.objects.get_or_create(
            username=f"{names.GUEST}{secrets.randbelow(10**digits):0{digits}}",
            defaults={"is_guest": True, "password": make_password(None)},
        )
        if is_new:
            session_ends = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
            FORGET_GUEST.schedule(guest.pk, session_ends)
            return guest
        digits += 1


def forget(guest_id: str) -> None:
    """A guest stays if a match, a report or the staff's audit trail names them."""
    with suppress(ProtectedError):
        Player.objects.filter(pk=guest_id, is_guest=True).delete()

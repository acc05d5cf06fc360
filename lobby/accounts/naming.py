"""Choosing and changing a name."""

from datetime import datetime, timedelta
from itertools import count

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.dispatch import Signal
from django.utils import timezone

from games.core.i18n import _, lazy
from lobby import limits
from lobby.access import restrictions
from lobby.accounts import names
from lobby.accounts.folding import normalize
from lobby.accounts.models import NAME_FIELDS, NAME_IS_TAKEN, Player, player_changed
from lobby.refusals import Conflict, Invalid
from lobby.typed import unisolated

DAYS_BETWEEN_CHANGES = 30
GUEST_CHANGES_AN_HOUR = 5
TOO_MANY_NAMES = lazy("Slow down: the limit is {count} names an hour.")
MAX_GUEST_LENGTH = names.MAX_LENGTH - len(names.GUEST)

player_renamed = Signal()
"""Sent with `player` and `old_name`, after the commit."""


def check(player: Player, typed: str, *, may_look_official: bool = False) -> str:
    """The name that this player would have. A guest's is marked, and numbered if it is taken."""
    name = validated(typed, is_guest=player.is_guest, may_look_official=may_look_official)
    if player.is_guest:
        return free_guest_name(player, name)
    player.check_name_is_free(name)
    return name


def validated(typed: str, *, is_guest: bool, may_look_official: bool = False) -> str:
    name = normalize(typed)
    if is_guest:
        name = unisolated(names.as_stored(name)).removeprefix(names.GUEST)
        if not 2 <= len(name) <= MAX_GUEST_LENGTH:
            raise ValidationError(
                _("A guest's name has 2 to {most} characters.", most=MAX_GUEST_LENGTH)
            )
    for validate in names.VALIDATORS:
        validate(name)
    if not may_look_official:
        names.validate_not_the_staffs(name)
    return name


def next_change_at(player: Player) -> datetime | None:
    """None if the player may change their name now."""
    if player.is_guest or player.renamed_at is None:
        return None
    due = player.renamed_at + timedelta(days=DAYS_BETWEEN_CHANGES)
    return due if due > timezone.now() else None


def change_own(player: Player, name: str) -> None:
    """To a name that `check` gave."""
    if name == player.username:
        return
    restrictions.check_not_muted(player.pk)  # Or a name would serve as a chat line.
    if player.is_guest:
        limits.spend(TOO_MANY_NAMES, player.pk, GUEST_CHANGES_AN_HOUR, 3600)
    old_name = player.username
    with transaction.atomic():
        if next_change_at(Player.objects.locked(player.pk)):
            raise Invalid(
                _("A name can be changed once in {days} days.", days=DAYS_BETWEEN_CHANGES)
            )
        store(player, name)
    announce(player, old_name)


def store(player: Player, name: str) -> None:
    """Call `announce` after the commit: a move holds its match and may wait for this row."""
    renamed = Player(renamed_at=timezone.now())
    renamed.set_name(name)
    fields = {it: getattr(renamed, it) for it in (*NAME_FIELDS, "renamed_at")}
    try:
        with transaction.atomic():
            # An account that was deleted meanwhile must not get a name again.
            if not Player.objects.filter(pk=player.pk, username=player.username).update(**fields):
                raise Conflict(_("That name has just been changed. Try again."))
    except IntegrityError:
        raise Conflict(NAME_IS_TAKEN) from None
    player.refresh_from_db(fields=list(fields))


def announce(player: Player, old_name: str) -> None:
    player_renamed.send(Player, player=player, old_name=old_name)
    player_changed.send(Player, player=player)


def free_guest_name(guest: Player, chosen: str) -> str:
    """Guests are never signed in to by name, so any number of them can be Anna."""
    name = names.GUEST + chosen
    numbers = (guest.pk + step for step in count())
    while Player.objects.looking_like(name).exclude(pk=guest.pk).exists():
        suffix = f"-{next(numbers)}"
        name = names.GUEST + chosen[: MAX_GUEST_LENGTH - len(suffix)].rstrip() + suffix
    return name

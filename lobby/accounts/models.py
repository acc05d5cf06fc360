from datetime import datetime
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models, transaction
from django.db.models.functions import Lower
from django.dispatch import Signal
from django.utils import timezone

from lobby.accounts import names
from lobby.refusals import NotFound

NAME_IS_TAKEN = "That name is taken. Choose another."
NO_SUCH_PLAYER = "No player has that name."

player_changed = Signal()
"""Sent with `player`, after a change that their running matches should follow."""

password_replaced = Signal()
"""Sent with `player`, in the transaction that stores a new password, whoever set it."""

player_banned = Signal()
"""Sent with `player`, in the transaction of a ban, so that each app ends its own ways in."""


class PlayerManager(UserManager["Player"]):
    def named(self, name: str) -> models.QuerySet["Player"]:
        """The player of this name, in any letter case."""
        return self.alias(key=Lower("username")).filter(key=name.strip().lower())

    def locked(self, player_id: int) -> "Player":
        """Held until the transaction ends. Rows that point at the player can still be added."""
        return self.select_for_update(no_key=True).get(pk=player_id)

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.named(username or "").get()


class Player(AbstractUser):
    username = models.CharField(
        "name",
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=names.VALIDATORS,
        error_messages={"unique": NAME_IS_TAKEN},
    )
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    is_guest = models.BooleanField(default=False, editable=False)
    is_bot = models.BooleanField(default=False, help_text="A program plays this account.")
    plays_forced_moves = models.BooleanField(default=False)
    away_until = models.DateTimeField(null=True, blank=True, editable=False)
    """The end of the holiday that the player is on, or was last on."""
    time_zone = models.CharField(max_length=64, default=timezone.get_current_timezone_name)
    """It follows their browser, from the request that makes the player until they choose one."""
    has_chosen_time_zone = models.BooleanField(default=False)
    night_from = models.PositiveSmallIntegerField(default=23)
    night_until = models.PositiveSmallIntegerField(default=8)
    """The hours between which a table may stop their clock."""
    session_version = models.PositiveIntegerField(default=0, editable=False)
    """Raising it ends every sign-in, as a new password does."""

    _password: str | None
    """Django keeps a new password here until it is saved, but not one that is only hashed anew."""

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_name_in_any_case",
                violation_error_message=NAME_IS_TAKEN,
            )
        ]

    def save(self, **options: Any) -> None:
        if self._password is None or self.pk is None:
            super().save(**options)
            return
        with transaction.atomic():
            super().save(**options)
            password_replaced.send(Player, player=self)

    def get_session_auth_hash(self) -> str:
        suffix = f":{self.session_version}" if self.session_version else ""
        return super().get_session_auth_hash() + suffix

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username

    @property
    def is_deleted(self) -> bool:
        return self.username.startswith(names.DELETED)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def is_away(self, now: datetime) -> bool:
        return self.away_until is not None and now < self.away_until


def player_named(typed: str) -> Player:
    """By a name as somebody typed it."""
    name = typed.strip().removeprefix("@")
    # PostgreSQL would fail on a NUL, and no name has anything of the sort.
    if name.isprintable() and (player := Player.objects.named(name).first()):
        return player
    raise NotFound(NO_SUCH_PLAYER)


def member_named(typed: str) -> Player:
    """Guests and deleted accounts are not members."""
    player = player_named(typed)
    if player.is_guest or player.is_deleted:
        raise NotFound(NO_SUCH_PLAYER)
    return player


class QueuedEmail(models.Model):
    """An account's mail, such as a password link, while it waits to be sent."""

    to = models.EmailField()
    subject = models.TextField()
    text = models.TextField()
    html = models.TextField(blank=True)
    written_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        db_table = "accounts_letter"

    def __str__(self) -> str:
        return self.subject

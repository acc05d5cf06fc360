from datetime import datetime
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.core.i18n import current_language
from lobby.accounts import folding, names
from lobby.refusals import NotFound
from lobby.typed import isolated, unisolated

NAME_IS_TAKEN = gettext_lazy("That name is taken. Choose another.")
NAME_LOOKS_TAKEN = gettext_lazy("That name looks too much like another player's. Choose another.")
NO_SUCH_PLAYER = gettext_lazy("No player has that name.")
NAME_FIELDS = ["username", "folded_name", "skeleton", "folded_skeleton"]

player_changed = Signal()
"""Sent with `player`, after a change that their running matches should follow."""

password_replaced = Signal()
"""Sent with `player`, in the transaction that stores a new password, whoever set it."""

player_banned = Signal()
"""Sent with `player`, in the transaction of a ban, so that each app ends its own ways in."""


def language_of_request() -> str:
    return current_language()


class PlayerManager(UserManager["Player"]):
    def named(self, name: str) -> models.QuerySet["Player"]:
        """The player of this name, however its letter case and its accents were typed."""
        if "\0" in name:
            return self.none()
        folded = folding.fold(name)
        # Of older accounts whose names fold alike, all but the first are found by their spelling.
        spelled = self.filter(username=folding.normalize(name) if name.isprintable() else folded)
        return self.filter(
            models.Q(pk__in=spelled) | models.Q(~models.Exists(spelled), folded_name=folded)
        )

    def search(self, text: str) -> models.QuerySet["Player"]:
        """Those whose name contains this text, folded as in `named`."""
        folded = folding.fold(text)
        return self.filter(
            models.Q(folded_name__contains=folded)
            | models.Q(username__icontains=folded)
            | models.Q(username__istartswith=unisolated(names.as_stored(text)))
        )

    def looking_like(self, name: str) -> models.QuerySet["Player"]:
        forms = {folding.skeleton(name), folding.folded_skeleton(name)}
        return self.filter(models.Q(skeleton__in=forms) | models.Q(folded_skeleton__in=forms))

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
    folded_name = models.TextField(null=True, unique=True, editable=False)  # noqa: DJ001
    """None where an older account has the same."""
    skeleton = models.TextField(default="", db_index=True, editable=False)
    folded_skeleton = models.TextField(default="", db_index=True, editable=False)
    renamed_at = models.DateTimeField(null=True, editable=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    is_guest = models.BooleanField(default=False, editable=False)
    is_bot = models.BooleanField(
        default=False, help_text=gettext_lazy("A program plays this account.")
    )
    away_until = models.DateTimeField(null=True, blank=True, editable=False)
    """The end of the holiday that the player is on, or was last on."""
    time_zone = models.CharField(max_length=64, default=timezone.get_current_timezone_name)
    """It follows their browser, from the request that makes the player until they choose one."""
    has_chosen_time_zone = models.BooleanField(default=False)
    language = models.CharField(max_length=35, blank=True, default=language_of_request)
    """Followed like the time zone. `active.offered` turns an empty one into the site's."""
    has_chosen_language = models.BooleanField(default=False)
    night_from = models.PositiveSmallIntegerField(default=23)
    night_until = models.PositiveSmallIntegerField(default=8)
    """The hours between which a table may stop their clock."""
    session_version = models.PositiveIntegerField(default=0, editable=False)
    """Raising it ends every sign-in, as a new password does."""

    _password: str | None
    """Django keeps a new password here until it is saved, but not one that is only hashed anew."""

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        """Without the one of `AbstractUser`, which would have the desk say "user"."""

    def __str__(self) -> str:
        """The name as the reader sees it. Addresses and programs get `username`."""
        return names.shown(self.stored_name)

    @property
    def stored_name(self) -> str:
        """For what is kept, or shared between readers. `names.shown` makes it a reader's."""
        return isolated(self.username)

    def save(self, **options: Any) -> None:
        if options.get("update_fields") is None:
            self.set_name(self.username, is_new=self._state.adding)
        if self._password is None or self.pk is None:
            super().save(**options)
            return
        with transaction.atomic():
            super().save(**options)
            password_replaced.send(Player, player=self)

    def clean(self) -> None:
        super().clean()
        self.username = folding.normalize(self.username)
        if self._state.adding and self.username:
            self.check_name_is_free(self.username)

    def set_name(self, name: str, *, is_new: bool = True) -> None:
        """Sets `NAME_FIELDS`."""
        self.username = name
        self.skeleton, self.folded_skeleton = folding.skeleton(name), folding.folded_skeleton(name)
        if is_new or self.folded_name is not None:
            self.folded_name = folding.fold(name)

    def check_name_is_free(self, name: str) -> None:
        if Player.objects.named(name).exclude(pk=self.pk).exists():
            raise ValidationError(NAME_IS_TAKEN)
        if Player.objects.looking_like(name).exclude(pk=self.pk).exists():
            raise ValidationError(NAME_LOOKS_TAKEN)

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
    for spelling in dict.fromkeys((name, names.as_stored(name))):
        if player := Player.objects.named(spelling).first():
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

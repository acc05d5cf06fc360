"""Making, recognising and revoking API tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from ninja.security.base import AuthBase

from games.core.i18n import _, nlazy
from lobby import limits
from lobby.accounts.models import Player
from lobby.api.models import MAX_LABEL_LENGTH, Token
from lobby.live import broadcast
from lobby.refusals import Forbidden, Invalid, Refusal

PREFIX = "tt_"  # So that people and secret scanners can tell what it is.
# Noting every use would turn each read into a write.
NOTE_USE_EVERY = timedelta(hours=1)
TOO_MANY_READS = nlazy(
    "Slow down: the limit is {count} read a second.",
    "Slow down: the limit is {count} reads a second.",
)


class Unauthorized(Refusal):
    status = 401


class AuthenticatedRequest(HttpRequest):
    auth: Player


class Bearer(AuthBase):
    openapi_type = "http"
    openapi_scheme = "bearer"

    def __init__(self, *, is_read: bool) -> None:
        super().__init__()
        self.is_read = is_read

    def __call__(self, request: HttpRequest) -> Player:
        player = bearer_of(
            request.headers.get("Authorization", ""), to_write=request.method != "GET"
        )
        if self.is_read:
            limits.spend(TOO_MANY_READS, player.pk, settings.READS_A_SECOND)
        return player


def make(player: Player, label: str, *, is_read_only: bool = False) -> str:
    """The token itself, which is stored nowhere."""
    label = " ".join(label.split()) or _("Unnamed")
    if len(label) > MAX_LABEL_LENGTH or not label.isprintable():
        raise Invalid(
            _("A token's name has at most {most} printable characters.", most=MAX_LABEL_LENGTH)
        )
    secret = PREFIX + secrets.token_hex(32)
    Token.objects.create(
        player=player, label=label, digest=_digest(secret), is_read_only=is_read_only
    )
    return secret


def bearer_of(authorization: str, *, to_write: bool = False) -> Player:
    """Whose token this Authorization header carries."""
    words = authorization.split()
    if len(words) != 2 or words[0].lower() != "bearer":
        raise Unauthorized(_("Send a token in the header Authorization: Bearer TOKEN."))
    usable = Token.objects.filter(digest=_digest(words[1]), player__is_active=True)
    token = usable.select_related("player").first()
    if token is None:
        raise Unauthorized(_("That token is unknown or revoked, or its account is closed."))
    if to_write and token.is_read_only:
        raise Forbidden(_("This token is read-only."))
    now = timezone.now()
    if token.used_at is None or now - token.used_at > NOTE_USE_EVERY:
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token.player


def revoke(player: Player, token_id: int) -> None:
    player.tokens.filter(pk=token_id).delete()
    broadcast.publish((broadcast.player_group(player.pk), {"type": "token.revoked"}))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()

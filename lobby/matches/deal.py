"""A provable deal: the seed comes from a secret that the server commits to, and players' words."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.core import signing
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.core.chance import Chance, Seed
from games.core.i18n import _
from lobby.refusals import Invalid

ID_LENGTH = 16  # 80 bits: the id is all that guards a private match.
MAX_WORD_LENGTH = 64
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_SIGNER_SALT = "tabletop.dated-ticket"


@dataclass(frozen=True)
class Ticket:
    """The id and secret of a table not yet opened, so that its form can carry the commitment."""

    match_id: str

    @classmethod
    def new(cls) -> Self:
        return cls("".join(secrets.choice(_ID_LETTERS) for _letter in range(ID_LENGTH)))

    @classmethod
    def from_form(cls, signed: str) -> Self | None:
        """None also for one from before a restore: a forgotten match may have shown its secret."""
        from lobby.work.models import Restore  # `tabletop verify` has no database to load.

        restore = Restore.objects.order_by("pk").last()
        max_age = timezone.now() - restore.at if restore else None
        try:
            return cls(signing.TimestampSigner(salt=_SIGNER_SALT).unsign(signed, max_age))
        except signing.BadSignature:
            return None

    @property
    def signed(self) -> str:
        return signing.TimestampSigner(salt=_SIGNER_SALT).sign(self.match_id)

    @property
    def secret(self) -> str:
        return salted_hmac("tabletop.deal", self.match_id, algorithm="sha256").hexdigest()

    @property
    def commitment(self) -> str:
        return commitment(self.secret)


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def check_word(word: str) -> str:
    if len(word) > MAX_WORD_LENGTH or not word.isprintable():
        raise Invalid(
            _("A word is one line of at most {count} printable characters.", count=MAX_WORD_LENGTH)
        )
    return word


def seed(secret: str, words: Sequence[str]) -> str:
    """`words` has one for each seat, in the order of sitting down, and "" where none was given."""
    return hashlib.sha256("\n".join([secret, *words]).encode()).hexdigest()


def seating(seed: Seed, players: int) -> list[int]:
    """For each seat of the game, whose it is: 0 for the first to sit down, and so on."""
    order = list(range(players))
    Chance.from_seed(seed, "seating").shuffle(order)
    return order

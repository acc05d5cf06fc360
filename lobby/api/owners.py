"""Who owns a bot. The bot's account names a member, and it shows once that member agrees."""

from django.db.models import QuerySet

from games.core.i18n import _
from lobby.access.blocks import blocked_ids
from lobby.accounts.models import Player
from lobby.api.models import Ownership
from lobby.refusals import Invalid, NotFound


def owner_of(bot: Player) -> Player | None:
    agreed = Ownership.objects.filter(bot=bot, is_agreed=True, owner__is_active=True)
    found = agreed.select_related("owner").first() if bot.is_bot else None
    return found.owner if found else None


def named_by(bot: Player) -> Ownership | None:
    return Ownership.objects.filter(bot=bot).select_related("owner").first()


def naming(owner: Player) -> QuerySet[Ownership]:
    """The agreed ones first. A block hides a question, but not what can still be taken back."""
    claims = Ownership.objects.filter(owner=owner, bot__is_bot=True)
    claims = claims.exclude(is_agreed=False, bot__in=blocked_ids(owner))
    claims = claims.exclude(is_agreed=False, bot__is_active=False)
    return claims.select_related("bot").order_by("-is_agreed", "bot")


def name(bot: Player, owner: Player | None) -> None:
    """The member gets no notice, so that this is no way to pester anybody."""
    if owner and not bot.is_bot:
        raise Invalid(_("Only a bot has an owner. Mark this account as a bot first."))
    if owner == bot:
        raise Invalid(_("A bot cannot be its own owner."))
    Ownership.objects.filter(bot=bot).exclude(owner=owner).delete()
    if owner:
        Ownership.objects.get_or_create(bot=bot, defaults={"owner": owner})


def answer(owner: Player, bot: Player, *, agrees: bool) -> None:
    """Consent can be taken back at any time."""
    claim = Ownership.objects.filter(owner=owner, bot=bot)
    if not agrees:
        claim.delete()
    elif not claim.update(is_agreed=True):
        raise NotFound(_("{name} does not name you as its owner.", name=bot))

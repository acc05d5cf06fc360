"""A player's name and password, in the staff's hands."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import has_verified_email, user_pk_to_url_str
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_noop

from games.core.i18n import _, lazy
from lobby.accounts import naming
from lobby.accounts.models import Player
from lobby.chat.lines import refresh_room, refresh_table
from lobby.chat.models import Line
from lobby.matches import players
from lobby.matches.models import Seat
from lobby.moderation import facts, permissions
from lobby.moderation.audit import Decision
from lobby.moderation.models import Report
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify, replace_name
from lobby.refusals import Invalid
from lobby.typed import isolated


def against_renaming(player: Player) -> str:
    return _("That account is closed.") if player.is_deleted else ""


def against_password_link(actor: Player, player: Player) -> str:
    if player.is_guest or not player.is_active:
        return _("Only an account that can sign in has a password.")
    if has_verified_email(player) and settings.MAIL_IS_ON and not actor.is_superuser:
        return _(
            "{name} has a confirmed address, and can get a link from the sign-in page.", name=player
        )
    return ""


def rename(decision: Decision, player: Player, name: str) -> None:
    permissions.insist(permissions.over_player(decision.actor, player) or against_renaming(player))
    try:
        name = naming.check(player, name, may_look_official=True)
    except ValidationError as error:
        raise Invalid(error.messages[0]) from None
    old_name = player.username
    if name == old_name:
        raise Invalid(_("That is their name already."))
    with transaction.atomic():
        naming.store(player, name)
        decision.record(
            gettext_noop("Renamed"),
            player=player,
            detail=facts.Renaming(isolated(old_name), player.stored_name),
        )
        news = lazy("A moderator changed your name to {name}.", name=str(player))
        if not player.is_guest:
            news = lazy("{news} Sign in with it from now on.", news=news)
        notify(player, Kind.STAFF, decision.explained(news), reverse("account"))
    naming.announce(player, old_name)


def follow_rename(player: Player, old_name: str) -> None:
    """Whoever made it, so that no notice or open chat keeps a name that others can now take."""
    replace_in_notices(player, old_name)
    for match_id in players.match_ids(player):
        refresh_table(match_id)
    said = Line.objects.filter(author=player, match=None)
    for key in said.values_list("room", flat=True).distinct():
        refresh_room(key)


def replace_in_notices(player: Player, old_name: str) -> None:
    """Only where the player can be meant, since a name can be any word."""
    tablemates = Seat.objects.filter(match__seats__player=player).exclude(player=player)
    among = (
        Q(player__in=tablemates.values("player"))
        | Q(player__in=Report.objects.filter(subject=player).values("reporter"))
        | Q(line__author=player)
        | Q(kind=Kind.INVITATION, plain_text__startswith=f"{isolated(old_name)} ")
    )
    replace_name(among, isolated(old_name), player.stored_name)


@transaction.atomic
def issue_password_link(decision: Decision, player: Player) -> str:
    """The link's path. It is stored nowhere, and lapses once the password is set."""
    actor = decision.actor
    permissions.insist(
        permissions.over_player(actor, player) or against_password_link(actor, player)
    )
    decision.record(gettext_noop("Issued a password link"), player=player)
    news = decision.explained(
        lazy("A moderator made a link that sets a new password for your account.")
    )
    notify(player, Kind.STAFF, news, reverse("account"))
    parts = {
        "uidb36": user_pk_to_url_str(player),
        "key": default_token_generator.make_token(player),
    }
    return reverse("account_reset_password_from_key", kwargs=parts)

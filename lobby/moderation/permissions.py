"""The Moderators group, and whom and what a member of staff may act on.

Each `over_` rule gives its objection, or an empty string.
"""

from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.management import create_permissions
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.core.i18n import _, lazy
from lobby.accounts.models import Player
from lobby.matches.models import OVER, Seat
from lobby.refusals import Forbidden

GROUP = "Moderators"
MODERATE = "moderation.moderate"
NOT_A_MODERATOR = lazy("Your account can look at the desk, but not act.")
OF_MODERATORS = (
    MODERATE,
    "moderation.view_report",
    "moderation.view_auditentry",
    "matches.view_match",
    "accounts.view_player",
)


def make_group(app_config: AppConfig, using: str, apps: Apps = installed, **_signal: Any) -> None:
    """Runs after every migration. What the operator has added to the group stays."""
    try:
        apps.get_model("moderation", "Report")
    except LookupError:  # Migrated to a point before this app.
        return
    # Django makes this app's permissions only after this receiver has run.
    create_permissions(app_config, verbosity=0, using=using, apps=apps)
    permissions = apps.get_model("auth", "Permission").objects.using(using)
    group, _made = apps.get_model("auth", "Group").objects.using(using).get_or_create(name=GROUP)
    for app, codename in (name.split(".") for name in OF_MODERATORS):
        group.permissions.add(permissions.get(content_type__app_label=app, codename=codename))


def moderators() -> QuerySet[Any]:
    return ModelBackend().with_perm(MODERATE).filter(is_staff=True)


def left_to(actor: Player) -> QuerySet[Any]:
    """The ids of an operator's own matches in which every other moderator, if any, sits too."""
    seated = Seat.objects.filter(player=OuterRef("pk"), match=OuterRef(OuterRef("match")))
    someone_else = moderators().filter(~Exists(seated))
    own = Seat.objects.filter(player=actor, player__is_superuser=True)
    match_ids: QuerySet[Any] = own.filter(~Exists(someone_else)).values("match_id")
    return match_ids


def is_own_judge(actor: Player, match_id: str | None) -> bool:
    """Whether a report about this operator is theirs to settle, as nobody else could."""
    if not actor.is_superuser:
        return False
    others = moderators().exclude(pk=actor.pk)
    if match_id:
        others = others.filter(Q(is_superuser=True) | ~Q(seats__match=match_id))
    return not others.exists()


def has_seat(actor: Player, match_id: str | None) -> bool:
    return bool(match_id) and Seat.objects.filter(match_id=match_id, player=actor).exists()


def insist(objection: str) -> None:
    if objection:
        raise Forbidden(objection)


def over_match(actor: Player, match_id: str | None) -> str:
    if not actor.has_perm(MODERATE):
        return str(NOT_A_MODERATOR)
    if has_seat(actor, match_id) and not left_to(actor).filter(match_id=match_id).exists():
        return _("You have a seat in this match, so another moderator must deal with it.")
    return ""


def over_player(actor: Player, player: Player) -> str:
    if not actor.has_perm(MODERATE):
        return str(NOT_A_MODERATOR)
    if player == actor:
        return _("You cannot act on your own account.")
    if player.is_superuser:
        return _("{name} runs this site, and cannot be acted on here.", name=player)
    if player.is_staff and not actor.is_superuser:
        return _("{name} is on the staff, so only the site's operator can act.", name=player)
    return ""


def over_report(actor: Player, subject: Player | None, match_id: str | None) -> str:
    # Nobody can act on an operator, but a report about one must not stay open for ever.
    if subject == actor and is_own_judge(actor, match_id):
        return over_match(actor, match_id)
    if subject and (subject == actor or not subject.is_superuser):
        return over_player(actor, subject) or over_match(actor, match_id)
    return over_match(actor, match_id)


def over_seats(actor: Player, player: Player) -> str:
    """A ban moves the player's seats, which must not decide a match of the moderator's own."""
    shared = Seat.objects.filter(player=player, match__seats__player=actor)
    if shared.exclude(match__status__in=OVER).exists():
        return _("You are at a table with {name}, so a ban is for another moderator.", name=player)
    return ""

"""Warnings, mutes and bans. Where several of a kind overlap, the longest holds."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.core.i18n import Message, _, lazy
from lobby.access.models import Penalty, Sanction
from lobby.accounts.models import Player
from lobby.chat.lines import refresh_reader
from lobby.moderation import bans, facts, permissions
from lobby.moderation.audit import Decision
from lobby.moderation.models import TIME_WAS_UP, AuditEntry
from lobby.notifications import blanks
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.refusals import Conflict
from lobby.work.tasks import Task

END_SANCTION = Task("end_sanction")

IMPOSED = {
    Penalty.WARNING: gettext_noop("Warned"),
    Penalty.MUTE: gettext_noop("Muted"),
    Penalty.BAN: gettext_noop("Banned"),
}
LIFTED = {
    Penalty.WARNING: gettext_noop("Lifted a warning"),
    Penalty.MUTE: gettext_noop("Lifted a mute"),
    Penalty.BAN: gettext_noop("Lifted a ban"),
}
NONE_TO_LIFT = {
    Penalty.WARNING: lazy("{name} has no warning to lift."),
    Penalty.MUTE: lazy("{name} has no mute to lift."),
    Penalty.BAN: lazy("{name} has no ban to lift."),
}
NEWS_OF_LIFTING = {
    Penalty.WARNING: lazy("A moderator has lifted your warning."),
    Penalty.MUTE: lazy("A moderator has lifted your mute."),
    Penalty.BAN: lazy("A moderator has lifted your ban."),
}
NEWS_OF_ENDING = {
    Penalty.MUTE: lazy("Your mute has ended."),
    Penalty.BAN: lazy("Your ban has ended."),
}


def impose(decision: Decision, player: Player, penalty: Penalty, span: timedelta | None) -> None:
    """A `span` of None is for good."""
    record(decision, player, penalty, span)
    follow_up(player, penalty)


def follow_up(player: Player, penalty: Penalty) -> None:
    """The part that must not hold the write lock throughout, since it goes through every match."""
    if penalty == Penalty.BAN:
        bans.settle_seats(player)


@transaction.atomic
def record(decision: Decision, player: Player, penalty: Penalty, span: timedelta | None) -> None:
    """The part of `impose` that can share a transaction. Call `follow_up` after the commit."""
    player = Player.objects.locked(player.pk)
    _check_authority(decision, player, penalty)
    if not player.is_active and not _unlifted(player, Penalty.BAN):
        raise Conflict(_("That account is closed."))
    sanction = Sanction(player=player, penalty=penalty, reason=decision.reason)
    sanction.ends_at = sanction.given_at + span if span else None
    sanction.save()
    if penalty == Penalty.BAN:
        bans.deactivate(player)
    if sanction.ends_at:
        END_SANCTION.schedule(sanction.pk, sanction.ends_at)
    decision.record(IMPOSED[penalty], player=player, detail=facts.Term(sanction.ends_at))
    end = blanks.date_and_time(sanction.ends_at) if sanction.ends_at else ""
    _tell(player, decision.disclosed(sanction.news(end, blanks.typed(sanction.reason))))


def lift(decision: Decision, player: Player, penalty: Penalty) -> None:
    """Lifts every sanction of the kind."""
    _record_lifting(decision, player, penalty)
    follow_up(player, penalty)


@transaction.atomic
def _record_lifting(decision: Decision, player: Player, penalty: Penalty) -> None:
    player = Player.objects.locked(player.pk)
    _check_authority(decision, player, penalty)
    standing = _unlifted(player, penalty)
    if not standing:
        raise Conflict(NONE_TO_LIFT[penalty].format(name=player))
    _end(player, penalty, standing)
    decision.record(LIFTED[penalty], player=player)
    _tell(player, decision.explained(NEWS_OF_LIFTING[penalty]))


def end_if_due(sanction_id: str) -> None:
    sanction = Sanction.objects.filter(pk=sanction_id, ends_at__lte=timezone.now()).first()
    if sanction is not None:
        _record_expiry(sanction)
        follow_up(sanction.player, Penalty(sanction.penalty))


@transaction.atomic
def _record_expiry(sanction: Sanction) -> None:
    player, penalty = Player.objects.locked(sanction.player.pk), Penalty(sanction.penalty)
    if sanction not in _unlifted(player, penalty):
        return
    _end(player, penalty, [sanction])
    AuditEntry.objects.add(action=LIFTED[penalty], player=player, reason=TIME_WAS_UP)
    if penalty in NEWS_OF_ENDING and not _unlifted(player, penalty):
        _tell(player, NEWS_OF_ENDING[penalty])


def _check_authority(decision: Decision, player: Player, penalty: Penalty) -> None:
    permissions.insist(permissions.over_player(decision.actor, player))
    if penalty == Penalty.BAN:
        permissions.insist(permissions.over_seats(decision.actor, player))


def _unlifted(player: Player, penalty: Penalty) -> list[Sanction]:
    """Those in force, and any whose time is up but whose job has yet to run."""
    return list(Sanction.objects.filter(player=player, penalty=penalty, lifted_at=None))


def _end(player: Player, penalty: Penalty, ended: list[Sanction]) -> None:
    Sanction.objects.filter(pk__in=[it.pk for it in ended]).update(lifted_at=timezone.now())
    if penalty == Penalty.BAN and not _unlifted(player, penalty):
        bans.reactivate(player)


def _tell(player: Player, text: Message) -> None:
    notify(player, Kind.STAFF, text, reverse("safety"))
    refresh_reader(player.pk)

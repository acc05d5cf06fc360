"""Inviting members to a table by name. To accept is to sit down in the seat that is kept."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.urls import reverse

from games.core.i18n import _, lazy
from lobby import limits
from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.boards.registry import presenter_of, presenters
from lobby.live import broadcast
from lobby.matches import installed, joining, seating
from lobby.matches.change import Change
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Pace, Seat, Status
from lobby.matches.opening import Plan, open_table
from lobby.matches.states import invited_to
from lobby.matches.writing import changing
from lobby.members.models import TableInvitation
from lobby.notifications import blanks, notices
from lobby.notifications.models import Kind
from lobby.refusals import Conflict, Forbidden, Invalid, NotFound
from lobby.work.tasks import Task

LAPSE = Task("lapse_table_invitation", is_timer=True)
LASTS_AT_A_LIVE_TABLE = timedelta(minutes=15)
LASTS = timedelta(days=2)
INVITATIONS_AN_HOUR = 60
_TOO_MANY = lazy("Slow down: the limit is {count} invitations an hour.")


def standing() -> QuerySet[TableInvitation]:
    return TableInvitation.objects.filter(match__status=Status.OPEN, match__kept_for=F("invitee"))


def pending_for(player: Player) -> QuerySet[TableInvitation]:
    """Without those that come across a block."""
    apart = blocks.blocked_ids(player)
    in_the_way = Seat.objects.filter(match=OuterRef("match"), player__in=apart)
    theirs = standing().filter(~Exists(in_the_way), invitee=player, match__game__in=presenters())
    return theirs.exclude(inviter__in=apart).select_related("inviter").order_by("pk")


def invite(match_id: str, host: Player, invitees: Sequence[Player]) -> None:
    """All of them or none. Whoever has a seat already, taken or kept, is left as they are.

    Across a block the seat is kept all the same, but nobody is told, and so it lapses.
    """
    _check(host, invitees)
    with changing(match_id) as change:
        match = change.match
        if match.host_id != host.pk:
            raise Forbidden(_("Only the host can invite to this table."))
        change.require(Status.OPEN)
        installed.require(match.game)
        kept = invited_to(match)
        new = [it for it in invitees if it not in kept and not change.find_seat(it)]
        _check_room(len(new), free=match.size - len(change.seats) - len(kept))
        for invitee in new:
            limits.spend(_TOO_MANY, host.pk, INVITATIONS_AN_HOUR, 3600)
            _keep_seat(change, host, invitee)
        if new:
            seating.keep_open(change)


def invite_to_new_table(
    game: str,
    host: Player,
    invitees: Sequence[Player],
    *,
    pace: str | None = None,
    ticket: Ticket | None = None,
    word: str = "",
) -> str:
    """A private one by the game's first rule set, with a seat for each. Returns its id."""
    _check(host, invitees)
    rules = presenter_of(game).game
    _check_room(len(invitees), free=rules.players[-1] - 1)
    plan = Plan(
        game=game,
        players=next(size for size in rules.players if size > len(invitees)),
        options=rules.presets[0].options if rules.presets else {},
        is_private=True,
        pace=pace,
    )
    with transaction.atomic():
        match_id = open_table(host, plan, ticket=ticket, word=word).id
        invite(match_id, host, invitees)
    return match_id


def withdraw(match_id: str, host: Player, invitee: Player) -> None:
    """If there is no such invitation, as after a double click, nothing happens."""
    with changing(match_id) as change:
        if change.match.host_id != host.pk:
            raise Forbidden(_("Only the host can withdraw an invitation."))
        if standing().filter(match=match_id, invitee=invitee).exists():
            _free_seat(change, invitee)


def decline(match_id: str, invitee: Player) -> None:
    with suppress(NotFound), changing(match_id) as change:
        if standing().filter(match=match_id, invitee=invitee).exists():
            _give_up_on(change, invitee)


def lapse(subject: str) -> None:
    """It goes by the kept seat, since deleting an account takes the invitation away first."""
    match_id, invitee_id = subject.split()
    invitee = Player.objects.get(pk=invitee_id)
    with suppress(NotFound), changing(match_id) as change:
        if invitee in invited_to(change.match):
            _give_up_on(change, invitee)
        else:
            end(match_id, invitee)


def lapse_at_once(invitations: QuerySet[TableInvitation]) -> None:
    for match_id, invitee_id in invitations.values_list("match", "invitee"):
        LAPSE.schedule(f"{match_id} {invitee_id}")


def end(match_id: str, invitee: Player) -> None:
    deleted, _by_model = TableInvitation.objects.filter(match=match_id, invitee=invitee).delete()
    if deleted:
        LAPSE.cancel(f"{match_id} {invitee.pk}")
        unsay(match_id, invitee)


def unsay(match_id: str, invitee: Player) -> None:
    notices.withdraw([invitee], Kind.INVITATION, reverse("table", args=[match_id]))
    _refresh_lobby(invitee)


def _lasts(match: Match) -> timedelta:
    return LASTS_AT_A_LIVE_TABLE if match.pace == Pace.LIVE else LASTS


def _check(host: Player, invitees: Sequence[Player]) -> None:
    if not invitees:
        raise Invalid(_("Name at least one member to invite."))
    if host in invitees:
        raise Invalid(_("You need not invite yourself."))
    blocked = set(blocks.blocked_by(host))
    for invitee in invitees:
        if invitee.pk in blocked:
            raise Forbidden(_("You have blocked {name}. Unblock them to play.", name=invitee))
        if not invitee.is_active:
            raise Forbidden(_("{name} cannot be invited.", name=invitee))


def _check_room(wanted: int, *, free: int) -> None:
    if wanted <= free:
        return
    if free < 1:
        raise Conflict(_("Every seat at that table is taken or kept."))
    raise Conflict(
        _(
            "You named {wanted} people, but the table has room for only {free} more.",
            wanted=wanted,
            free=free,
        )
    )


def _keep_seat(change: Change, host: Player, invitee: Player) -> None:
    match = change.match
    match.kept_for.add(invitee)
    change.is_touched = True
    TableInvitation.objects.update_or_create(
        match=match, invitee=invitee, defaults={"inviter": host, "sent_at": change.now}
    )
    LAPSE.schedule(f"{match.pk} {invitee.pk}", change.now + _lasts(match))
    if not blocks.has_blocked(invitee, host) and not joining.is_kept_apart(change, invitee):
        game = blanks.game_title(match.game)
        text = lazy("{name} keeps a seat for you at {game}.", name=str(host), game=game)
        notices.notify(invitee, Kind.INVITATION, text, match=match)
        _refresh_lobby(invitee)


def _give_up_on(change: Change, invitee: Player) -> None:
    """The host hears the same of a refusal, a silence and a block."""
    _free_seat(change, invitee)
    text = lazy(
        "{name} is not coming to your {game} table, so that seat is free again.",
        name=str(invitee),
        game=blanks.game_title(change.match.game),
    )
    notices.notify(change.match.host, Kind.INVITATION, text, change.match.get_absolute_url())


def _free_seat(change: Change, invitee: Player) -> None:
    change.match.kept_for.remove(invitee)
    change.is_touched = True
    end(change.match.pk, invitee)


def _refresh_lobby(invitee: Player) -> None:
    broadcast.publish(broadcast.hint(broadcast.player_group(invitee.pk), "invitations"))

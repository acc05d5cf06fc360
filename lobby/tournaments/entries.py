"""Who takes part: joining, withdrawing and coming back."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.db.models import Q

import games
from games.core.game import Setup
from games.core.i18n import _
from games.core.words import figure
from lobby.access import admission, restrictions
from lobby.access.models import Penalty
from lobby.accounts.models import Player
from lobby.matches import installed, seating
from lobby.matches.models import Status as MatchStatus
from lobby.refusals import Conflict, Invalid, Refusal
from lobby.tournaments import organising, states, tasks
from lobby.tournaments.models import (
    UNFINISHED,
    Cancellation,
    Entrant,
    Format,
    Presence,
    Ruling,
    Status,
    Tournament,
)
from lobby.tournaments.writing import changing, require


def join(
    tournament_id: str,
    player: Player,
    setup: Mapping[str, Any] | None = None,
    *,
    by_token: bool = False,
) -> None:
    """Joining again is no error. It brings back one who was absent or withdrew.

    Until the start it also changes their setup, which then holds for as long as the game allows it.
    """
    with changing(tournament_id) as tournament:
        require(tournament, *UNFINISHED)
        entrant = tournament.entrants.filter(player=player).first()
        if entrant is None:
            _check_may_enter(tournament, player)
            is_late = tournament.status == Status.RUNNING
            entrant = Entrant(tournament=tournament, player=player, is_latecomer=is_late)
        elif entrant.presence == Presence.REMOVED:
            raise Conflict(_("You were removed from this tournament, and cannot join it again."))
        if entrant.pk is None or not has_legal_setup(tournament, entrant):
            entrant.setup = _checked(tournament, setup)
        elif setup is not None:
            chosen = _checked(tournament, setup)
            if tournament.status != Status.OPEN and chosen != entrant.setup:
                raise Conflict(_("The tournament has started, so you play with what you brought."))
            entrant.setup = chosen
        entrant.presence, entrant.from_page = Presence.PRESENT, not by_token
        entrant.save()
        if tournament.status == Status.RUNNING:
            organising.seed(tournament)


def has_legal_setup(tournament: Tournament, entrant: Entrant) -> bool:
    """A new release of the game may have changed what can be brought."""
    try:
        installed.rules_of(tournament.game).check_setup(entrant.setup)
    except games.SetupError:
        return False
    return True


def withdraw(tournament_id: str, player: Player | None) -> None:
    """A match of theirs that is under way goes on, and counts. One that is calling, they lose."""
    with changing(tournament_id) as tournament:
        require(tournament, *UNFINISHED)
        entrant = tournament.entrants.filter(player=player).first()
        if entrant is None or entrant.presence == Presence.REMOVED:
            raise Conflict(_("You have not joined this tournament."))
        _leave(tournament, entrant)
    leave_waiting_table(tournament_id, entrant.player)


def leave_waiting_table(tournament_id: str, player: Player) -> None:
    """Spares the others the wait. After a crash, the end of the call does the same."""
    seats = states.unfinished_seats(tournament_id).filter(player=player)
    for seat in seats.filter(match__status=MatchStatus.OPEN):
        with suppress(Refusal):  # It has just started.
            seating.leave(seat.match_id, player)


def follow_player(player_id: int) -> None:
    """After a ban, a deletion or a change of name."""
    entered = Entrant.objects.filter(player=player_id).values("tournament")
    ruled = Ruling.objects.filter(actor=player_id).values("tournament")
    named = Q(pk__in=entered) | Q(pk__in=ruled) | Q(organiser=player_id)
    if departed := Player.objects.filter(pk=player_id, is_active=False).first():
        _go_on_without(departed)
    for tournament_id in list(Tournament.objects.filter(named).values_list("pk", flat=True)):
        with changing(tournament_id):
            pass  # Its pages show the old name.


def _go_on_without(player: Player) -> None:
    for entry in player.entries.filter(tournament__status__in=UNFINISHED):
        with changing(entry.tournament_id) as tournament:
            entrants = tournament.entrants.exclude(presence=Presence.REMOVED)
            if not tournament.is_over and (entrant := entrants.filter(player=player).first()):
                _leave(tournament, entrant)
    ban = restrictions.in_force(player.pk, Penalty.BAN)
    may_return = not player.is_deleted and ban is not None and ban.ends_at is not None
    for own in Tournament.objects.filter(organiser=player, status__in=UNFINISHED):
        with changing(own.pk) as tournament:
            if tournament.is_paused:
                tournament.is_paused = False
                tasks.ADVANCE.schedule(tournament.pk)
            if tournament.status == Status.OPEN and not (tournament.starts_at or may_return):
                organising.call_off(tournament, Cancellation.NO_ORGANISER)


def hand_over(guest: Player, player: Player) -> None:
    """A guest's entries become the account's. Where it has one already, the guest withdraws."""
    for entry in guest.entries.all():
        with changing(entry.tournament_id) as tournament:
            if not tournament.entrants.filter(player=player).exists():
                tournament.entrants.filter(player=guest).update(player=player)
            elif not tournament.is_over:
                _leave(tournament, entry)


def _leave(tournament: Tournament, entrant: Entrant) -> None:
    row = tournament.entrants.filter(pk=entrant.pk)
    if tournament.status == Status.OPEN:
        row.delete()
    else:
        row.update(presence=Presence.WITHDRAWN)


def _check_may_enter(tournament: Tournament, player: Player) -> None:
    if tournament.status == Status.RUNNING:
        if tournament.format != Format.SWISS:
            raise Conflict(_("The tournament has started, and only a Swiss takes latecomers."))
        if tournament.rounds.count() >= (tournament.round_count or 0):
            raise Conflict(_("The last round has begun, so it is too late to join."))
    if player.is_guest:
        admission.check_guests_may_play()
        if tournament.asked_rated:
            raise Conflict(_("Only members can join a rated tournament."))
    entered = tournament.entrants.exclude(presence=Presence.REMOVED, rating=None)
    if entered.count() >= tournament.most_entrants:
        why = _("The tournament is full: it takes {most} entrants.")
        raise Conflict(why.format(most=figure(tournament.most_entrants)))


def _checked(tournament: Tournament, setup: Mapping[str, Any] | None) -> Setup | None:
    try:
        return installed.rules_of(tournament.game).check_setup(setup)
    except games.SetupError as error:
        raise Invalid(str(error)) from error

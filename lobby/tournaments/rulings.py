"""What the organiser and the staff can do, each with a reason and an entry in the audit log."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet

from games.core.catalogues import ENGLISH
from games.core.i18n import _, lazy
from lobby.access import restrictions
from lobby.access.models import MAX_REASON_LENGTH, Penalty
from lobby.accounts.models import Player
from lobby.languages import active
from lobby.matches.models import Seat
from lobby.moderation import permissions
from lobby.moderation.audit import Decision
from lobby.notifications import blanks
from lobby.refusals import Conflict, Forbidden, Invalid
from lobby.tournaments import entries, news, organising, states, tasks
from lobby.tournaments.models import (
    UNFINISHED,
    Action,
    Cancellation,
    Presence,
    Status,
    Table,
    Tournament,
)
from lobby.tournaments.writing import changing, require

AFTER_A_RULING = lazy(
    "When the staff void or declare a match, the standings follow, even after the end. "
    "Rounds that are already drawn stay as they are, and in a knock-out whoever has gone on stays "
    "in. A voided match scores nothing. In a knock-out's present round it is played again."
)
OWN_MATCH = lazy("You have a seat in this match, so another moderator must deal with it.")


def pause(decision: Decision, tournament_id: str) -> None:
    """The round in hand is played out, and the next one waits."""
    with _ruling(decision, tournament_id, Status.RUNNING) as tournament:
        if tournament.is_paused:
            raise Conflict(_("The tournament is already paused."))
        tournament.is_paused = True
        _record(decision, tournament, Action.PAUSE)


def resume(decision: Decision, tournament_id: str) -> None:
    with _ruling(decision, tournament_id, Status.RUNNING) as tournament:
        if not tournament.is_paused:
            raise Conflict(_("The tournament is not paused."))
        tournament.is_paused = False
        tasks.ADVANCE.schedule(tournament.pk)
        _record(decision, tournament, Action.RESUME)


def remove(decision: Decision, tournament_id: str, entrant_id: int) -> None:
    """For good. Their results stand, and a match of theirs that is under way goes on."""
    with _ruling(decision, tournament_id, *UNFINISHED) as tournament:
        entrants = tournament.entrants.exclude(presence=Presence.REMOVED)
        entrant = entrants.filter(pk=entrant_id).select_related("player").first()
        if entrant is None:
            raise Conflict(_("That player is no longer in the tournament."))
        theirs = states.unfinished_seats(tournament.pk).filter(player=entrant.player)
        own = _own_match(decision.actor, theirs)
        if own and _could_another(tournament, own):
            raise Forbidden(OWN_MATCH)
        entrant.presence = Presence.REMOVED
        entrant.save(update_fields=["presence"])
        _record(decision, tournament, Action.REMOVE, own, entrant.player)
        text = lazy("You were removed from “{name}”.", name=blanks.typed(tournament.name))
        told = decision.disclosed(text) if _is_muted(decision) else decision.explained(text)
        news.tell(entrant.player, tournament, told)
    entries.leave_waiting_table(tournament_id, entrant.player)


def end_round(decision: Decision, tournament_id: str, number: int | None = None) -> None:
    """Unfinished matches are called off, and count as drawn among those who were still playing.

    In a knock-out the better seeds go on. The actor's own match is left to run if anybody else
    could rule on it. Give the round's `number`, so that a late press cannot end the next one.
    """
    with _ruling(decision, tournament_id, Status.RUNNING) as tournament:
        late = Table.objects.filter(round__tournament=tournament, is_over=False, is_cut_short=False)
        late = late.filter(round__number=number) if number else late
        if not late.exists():
            raise Conflict(_("That round is already over."))
        own = _own_match(decision.actor, Seat.objects.filter(match__in=late.values("match")))
        if own and _could_another(tournament, own):
            late, own = late.exclude(match=own), ""
        # A table that has no match yet is not late, and may be the actor's own.
        if not late.exclude(match=None).update(is_cut_short=True):
            raise Conflict(_("The round has only just begun.")) if late else Forbidden(OWN_MATCH)
        tasks.TEND_TABLE.schedule(tournament.pk)
        _record(decision, tournament, Action.END_ROUND, own)


def cancel(decision: Decision, tournament_id: str) -> None:
    """Matches that are under way are played out, and there is no podium."""
    with _ruling(decision, tournament_id, *UNFINISHED) as tournament:
        organising.call_off(tournament, Cancellation.RULING)
        _record(decision, tournament, Action.CANCEL)


def rename(decision: Decision, tournament_id: str, name: str) -> None:
    """For the staff alone, or the organiser could put an offensive name back."""
    if not organising.is_moderator(decision.actor):
        raise Forbidden(_("Only the staff can rename a tournament."))
    with _ruling(decision, tournament_id, *Status.values) as tournament:
        _record(decision, tournament, Action.RENAME)  # First, so the audit log has the old name.
        tournament.name = organising.checked_name(name)


@contextmanager
def _ruling(decision: Decision, tournament_id: str, *statuses: str) -> Iterator[Tournament]:
    if len(decision.reason) > MAX_REASON_LENGTH:
        raise Invalid(_("A reason has at most {most} characters.", most=MAX_REASON_LENGTH))
    with changing(tournament_id) as tournament:
        organising.check_may_run(decision.actor, tournament)
        require(tournament, *statuses)
        yield tournament


def _own_match(actor: Player, seats: QuerySet[Seat]) -> str:
    """The id of the match among those of these seats in which the actor sits, if there is one."""
    own = Seat.objects.filter(player=actor, match__in=seats.values("match"))
    return own.values_list("match_id", flat=True).first() or ""


def _could_another(tournament: Tournament, match_id: str) -> bool:
    organiser = Player.objects.filter(pk=tournament.organiser_id, is_active=True)
    return any(
        others.exclude(seats__match=match_id).exists()
        for others in (organiser, permissions.moderators())
    )


def _is_muted(decision: Decision) -> bool:
    """A muted organiser still runs their tournament, but only the audit log gets their words."""
    return restrictions.in_force(decision.actor.pk, Penalty.MUTE) is not None


def _record(
    decision: Decision,
    tournament: Tournament,
    action: Action,
    own_match: str = "",
    player: Player | None = None,
) -> None:
    tournament.rulings.create(
        action=action,
        actor=decision.actor,
        player=player,
        reason="" if _is_muted(decision) else decision.reason,
        is_own_match=bool(own_match),
    )
    with active.override(ENGLISH):  # The audit log keeps a message's id.
        label = str(action.label)
    decision.record(label, player=player, match_id=own_match, detail=tournament.name)

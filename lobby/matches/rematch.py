"""The same table again: its players, game, rules, pace and bots, and friendly if it was."""

from contextlib import suppress

from games.core.i18n import _
from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.matches import installed, invitations, joining, seating, signals
from lobby.matches.change import Change
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Seat, Status
from lobby.matches.opening import Plan, open_table
from lobby.matches.writing import changing
from lobby.refusals import Conflict, NotFound


def ask_for_rematch(match_id: str, player: Player, ticket: Ticket | None, word: str) -> str:
    """The id of the rematch. The first player to ask opens it, and each of the others sits down."""
    with changing(match_id) as change:
        match, seat = change.match, change.seat_of(player)
        if not match.is_over:
            raise Conflict(_("Finish this match first."))
        installed.require(match.game)
        others = [it.player for it in change.seats if it.player and it is not seat]
        if _is_on(match.rematch_id):
            # A word proves nothing unless it was chosen after seeing the rematch's commitment.
            _join(
                match.rematch_id, player, seat, word if ticket == Ticket(match.rematch_id) else ""
            )
        else:
            _check_company(player, others)
            match.rematch_id = open_table(
                player, _plan(change, others), ticket=ticket, word=word, setup=seat.setup
            ).id
            signals.rematch_opened.send(Match, change=change, player=player)
    return match.rematch_id


def decline_rematch(match_id: str, player: Player) -> None:
    """Whether or not the player has sat down at it."""
    with changing(match_id) as change:
        change.seat_of(player)
        rematch_id = change.match.rematch_id
    invitations.decline(rematch_id, player)
    with suppress(NotFound), changing(rematch_id) as change:
        if change.match.status == Status.OPEN and (seat := change.find_seat(player)):
            seating.unseat(change, seat)


def forget_if_off(match_id: str) -> None:
    """So that the old match's page no longer leads to a rematch that has fallen through."""
    with changing(match_id) as change:
        if not _is_on(change.match.rematch_id):
            change.match.rematch_id = ""


def _is_on(rematch_id: str) -> bool:
    return Match.objects.filter(pk=rematch_id).exclude(status=Status.ABORTED).exists()


def _join(rematch_id: str, player: Player, seat: Seat, word: str) -> None:
    with changing(rematch_id) as change:
        is_kept_apart = change.match.status == Status.OPEN and joining.is_kept_apart(change, player)
    if is_kept_apart:  # To everyone, it looks as if somebody had said no.
        invitations.decline(rematch_id, player)
    else:
        seating.join(rematch_id, player, word, seat.setup)


def _check_company(player: Player, others: list[Player]) -> None:
    """One who is blocked is not refused, which would tell them. Their rematch goes unanswered."""
    for other in others:
        if not other.is_active:
            raise Conflict(_("{name} can no longer play. Open a new table instead.", name=other))
        if blocks.has_blocked(player, other):
            raise Conflict(_("You have blocked {name}. Open a new table instead.", name=other))


def _plan(change: Change, others: list[Player]) -> Plan:
    match = change.match
    return Plan(
        game=match.game,
        players=match.size,
        options=match.options,
        is_private=True,
        kept_for=others,
        rematch_of=match.pk,
        pace=match.pace,
        turn_seconds=match.turn_seconds,
        timeout_forfeits=match.timeout_forfeits,
        stops_at_night=match.asked_night_stop,
        rated=match.asked_rated if match.is_rated else False,
        bots=[seat.bot_level for seat in change.seats if seat.player_id is None],
    )

"""The same table again: its game, rules, pace and bots, and friendly if it was asked to be."""

from lobby.accounts.models import Player
from lobby.matches import installed, signals
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Status
from lobby.matches.opening import Plan, open_table
from lobby.matches.writing import changing
from lobby.refusals import Conflict


def ask_for_rematch(match_id: str, player: Player, ticket: Ticket | None, word: str) -> str:
    """The id of the rematch, which the first player to ask opens and the others can join."""
    with changing(match_id) as change:
        match, seat = change.match, change.seat_of(player)
        if not match.is_over:
            raise Conflict("Finish this match first.")
        installed.require(match.game)
        earlier = Match.objects.filter(pk=match.rematch_id).exclude(status=Status.ABORTED)
        if not earlier.exists():
            plan = Plan(
                game=match.game,
                players=match.size,
                options=match.options,
                is_private=True,
                pace=match.pace,
                turn_seconds=match.turn_seconds,
                timeout_forfeits=match.timeout_forfeits,
                rated=match.asked_rated,
                bots=[other.bot_level for other in change.seats if other.player_id is None],
            )
            match.rematch_id = open_table(
                player, plan, ticket=ticket, word=word, setup=seat.setup
            ).id
            signals.rematch_opened.send(Match, change=change, player=player)
    return match.rematch_id

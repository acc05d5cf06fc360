"""The same company again, at the same game or another: its bots, its pace, friendly if it was."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import games
from games.core.game import Game, Setup
from games.core.i18n import _
from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.matches import installed, invitations, seating, signals
from lobby.matches.change import Change
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Pace, Status
from lobby.matches.opening import Plan, open_table
from lobby.matches.sizes import for_any_size
from lobby.matches.states import MatchState
from lobby.matches.writing import changing
from lobby.refusals import Conflict, NotFound


def ask_for_rematch(
    match_id: str,
    player: Player,
    ticket: Ticket | None,
    word: str,
    *,
    game: str = "",
    setup: Setup | None = None,
    by_token: bool = False,
) -> str:
    """The id of the rematch. The first player to ask opens it, and each of the others sits down.

    `game` names another game to go on to, and `setup` is what the player brings to that.
    """
    with changing(match_id) as change:
        match, seat = change.match, change.seat_of(player)
        if not match.is_over:
            raise Conflict(_("Finish this match first."))
        if match.is_arranged:
            raise Conflict(_("This match was arranged, so it has no rematch."))
        game = game or match.game
        installed.require(game)
        if game == match.game:
            setup = setup or seat.setup
        others = [it.player for it in change.seats if it.player and it is not seat]
        if _is_on(match.rematch_id):
            if game != (chosen := match.rematch_game or match.game):
                title = installed.title_of(chosen)
                raise Conflict(_("Somebody was quicker, and has chosen {game}.", game=title))
            # A word proves nothing unless it was chosen after seeing the rematch's commitment.
            word = word if ticket == Ticket(match.rematch_id) else ""
            seating.join(match.rematch_id, player, word, setup, by_token=by_token)
        else:
            _check_company(player, others)
            plan = _plan(change, game, others)
            match.rematch_id = open_table(
                player, plan, ticket=ticket, word=word, setup=setup, by_token=by_token
            ).id
            match.rematch_game = "" if game == match.game else game
            signals.rematch_opened.send(Match, change=change, player=player)
    return match.rematch_id


def other_games(match: Match | MatchState) -> list[str]:
    """Those that this many can play."""
    return [it for it in games.names() if it != match.game and _suits(games.get(it), match.size)]


def next_table(match: Match | MatchState, game: str) -> Plan:
    """Its terms. Another game has its usual rules, and at a live pace its usual time."""
    rules, is_same = installed.rules_of(game), game == match.game
    options = for_any_size(rules, match.options, match.size) if is_same else _usual_options(rules)
    return Plan(
        game=game,
        players=match.size,
        options=options,
        pace=match.pace,
        turn_seconds=match.turn_seconds if is_same or match.pace != Pace.LIVE else None,
        timeout_forfeits=match.timeout_forfeits,
        stops_at_night=match.asked_night_stop,
        rated=match.is_rated,
    )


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
            change.match.rematch_id = change.match.rematch_game = ""


def _is_on(rematch_id: str) -> bool:
    return Match.objects.filter(pk=rematch_id).exclude(status=Status.ABORTED).exists()


def _check_company(player: Player, others: list[Player]) -> None:
    """One who is blocked is not refused, which would tell them. Their rematch goes unanswered."""
    for other in others:
        if not other.is_active:
            raise Conflict(_("{name} can no longer play. Open a new table instead.", name=other))
        if blocks.has_blocked(player, other):
            raise Conflict(_("You have blocked {name}. Open a new table instead.", name=other))


def _plan(change: Change, game: str, others: list[Player]) -> Plan:
    match = change.match
    bots = [seat for seat in change.seats if seat.player_id is None]
    return replace(
        next_table(match, game),
        is_private=True,
        kept_for=others,
        rematch_of=match.pk,
        evening=match.evening or match.pk,
        # An order that a host chose lasts, and one that the site gave does not.
        keeps_order=match.has_given_order and bool(match.waits_for_host or match.rematch_of),
        rated=match.asked_rated if match.is_rated else False,
        bots=[seat.bot_level for seat in bots],
        bot_names=[seat.bot_name for seat in bots],
    )


def _usual_options(game: Game[Any, Any]) -> dict[str, Any]:
    return dict(game.presets[0].options) if game.presets else {}


def _suits(game: Game[Any, Any], players: int) -> bool:
    try:
        game.check_options(_usual_options(game), game.check_players(players))
    except games.SetupError:
        return False
    return True

"""Who sits at an open table, until it starts."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef

import games
from games.core.game import Setup
from lobby.access import admission, blocks
from lobby.accounts.models import Player
from lobby.matches import deal, installed, rated, signals
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Match, Pace, Seat, Status
from lobby.matches.starting import start
from lobby.matches.states import MatchState
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid, TooFast
from lobby.work.tasks import Task

CLOSE_STALE_TABLE = Task("close_stale_table")
MAX_BOT_MATCHES = 100
MAX_BOT_MATCHES_OF_A_GUEST = 20
BOT_NAMES = (
    *("Badger", "Falcon", "Gecko", "Heron", "Ibex", "Jackal", "Lemur", "Magpie"),
    *("Marten", "Newt", "Otter", "Puffin", "Raven", "Stoat", "Tapir", "Walrus"),
)


def join(
    match_id: str, player: Player, word: str = "", setup: Mapping[str, Any] | None = None
) -> MatchState:
    """Joining twice is no error, and takes one seat."""
    with changing(match_id) as change:
        if not change.find_seat(player):
            if change.match.status == Status.OPEN and _has_bots(change):
                check_bot_limit(player)
            seat_player(change, player, word, setup)
    return change.match_state


def change_setup(match_id: str, player: Player | None, setup: Mapping[str, Any] | None) -> None:
    with changing(match_id) as change:
        change.require(Status.OPEN)
        change.seat_of(player).setup = _checked(change, setup)


def leave(match_id: str, player: Player | None) -> None:
    with changing(match_id) as change:
        change.require(Status.OPEN)
        unseat(change, change.seat_of(player))


def add_bot(match_id: str, host: Player | None, level: str) -> None:
    with changing(match_id) as change:
        _require_host(change, host, "add a bot")
        if not _has_bots(change):
            for player in [seat.player for seat in change.seats if seat.player]:
                check_bot_limit(player, is_asking=player == host)
        seat_bot(change, level)


def remove(match_id: str, host: Player | None, seat_id: int) -> None:
    with changing(match_id) as change:
        _require_host(change, host, "remove a player")
        unseat(change, change.seat_with_id(seat_id))


def start_early(match_id: str, host: Player | None) -> None:
    with changing(match_id) as change:
        _require_host(change, host, "start the game")
        rules = change.match.rules
        if len(change.seats) not in rules.players:
            raise Invalid(f"{rules.title} needs {rules.players[0]} players. Wait, or add a bot.")
        start(change)


def close_if_stale(match_id: str) -> None:
    with changing(match_id) as change:
        match = change.match
        if match.status == Status.OPEN and change.now >= (match.moved_at or change.now) + _patience(
            match
        ):
            for seat in list(change.seats):
                change.unseat(seat)


def check_bot_limit(player: Player, *, is_asking: bool = True) -> None:
    """Before the player gets one more match with the site's bots, whose thinking all share."""
    most = MAX_BOT_MATCHES_OF_A_GUEST if player.is_guest else MAX_BOT_MATCHES
    bots = Seat.objects.filter(match=OuterRef("match"), player=None)
    unfinished = player.seats.filter(has_left=False, match__status__in=(Status.OPEN, *RUNNING))
    # Nobody can finish a match whose game has been uninstalled.
    if unfinished.filter(Exists(bots), match__game__in=games.names()).count() < most:
        return
    at_limit = f"{most} unfinished matches with bots, which is the limit"
    at_limit += " for a guest." if player.is_guest else "."
    if is_asking:
        raise TooFast(f"You have {at_limit} Finish or resign one first.", 60)
    raise TooFast(f"{player.username} has {at_limit}", 60)


def seat_player(change: Change, player: Player, word: str, setup: Mapping[str, Any] | None) -> None:
    _require_room(change)
    # A ban or a deletion holds this row, so it either finds the new seat or is found here.
    if not Player.objects.locked(player.pk).is_active:
        raise Forbidden("That account is closed or banned, so it cannot take a seat.")
    if player.is_guest:
        admission.check_guests_may_play()
    blocks.check_may_join(player, {seat.player_id for seat in change.seats if seat.player_id})
    _claim_reservation(change, player)
    _sit(change, Seat(player=player, word=deal.check_word(word), setup=_checked(change, setup)))
    signals.player_seated.send(Match, change=change, player=player)


def seat_bot(change: Change, level: str) -> None:
    _require_room(change)
    if level not in games.LEVELS:
        raise Invalid(f"A bot's level is one of {', '.join(games.LEVELS)}.")
    taken = {seat.name.lower() for seat in change.seats}
    name = secrets.choice([name for name in BOT_NAMES if name.lower() not in taken])
    _sit(change, Seat(bot_level=level, bot_name=name))


def unseat(change: Change, seat: Seat) -> None:
    """The next person hosts. With none left, the bots go too and the table closes."""
    change.unseat(seat)
    people = [other.player_id for other in change.seats if other.player_id]
    if not people:
        for bot in list(change.seats):
            change.unseat(bot)
    elif change.match.host_id not in people:
        change.match.host_id, change.match.reserved_for = people[0], None


def _claim_reservation(change: Change, player: Player) -> None:
    """Where a game needs more than two, anyone with the link may take the other seats."""
    match = change.match
    if match.reserved_for == player:
        match.reserved_for = None
    elif match.reserved_for and len(change.seats) == match.size - 1:
        raise Forbidden(f"This seat is kept for {match.reserved_for.username}.")


def _checked(change: Change, setup: Mapping[str, Any] | None) -> Setup | None:
    try:
        return change.match.rules.check_setup(setup)
    except games.SetupError as error:
        raise Invalid(str(error)) from error


def _sit(change: Change, seat: Seat) -> None:
    rated.check(change.match, [*change.seats, seat])
    change.sit(seat)
    change.match.moved_at = change.now
    if len(change.seats) == change.match.size:
        CLOSE_STALE_TABLE.cancel(change.match.pk)
        start(change)
    else:
        CLOSE_STALE_TABLE.schedule(change.match.pk, change.now + _patience(change.match))


def _has_bots(change: Change) -> bool:
    return any(seat.player_id is None for seat in change.seats)


def _patience(match: Match) -> timedelta:
    """How long a table stays open after the last player sat down."""
    return timedelta(hours=1) if match.pace == Pace.LIVE else timedelta(days=3)


def _require_room(change: Change) -> None:
    installed.require(change.match.game)
    if change.match.status == Status.PLAYING:
        raise Conflict("The last seat has been taken, and the game has started.")
    change.require(Status.OPEN)


def _require_host(change: Change, player: Player | None, action: str) -> None:
    if player is None or player.pk != change.match.host_id:
        raise Forbidden(f"Only the host can {action}.")
    change.require(Status.OPEN)

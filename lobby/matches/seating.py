"""Who sits at an open table, until it starts."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef

import games
from games.core.game import Setup
from games.core.i18n import _, lazy
from games.core.words import listed
from lobby.access import admission, blocks
from lobby.accounts.models import Player
from lobby.matches import bot_names, deal, installed, joining, rated, ready_check, signals, turns
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Ending, Match, Pace, Reason, Seat, Status
from lobby.matches.states import MatchState, invited_to
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid, NotFound, TooFast
from lobby.work.tasks import Task

CLOSE_STALE_TABLE = Task("close_stale_table")
FORGET_REMATCH = Task("forget_rematch")
MAX_BOT_MATCHES = 100
MAX_BOT_MATCHES_OF_A_GUEST = 20
# By whether it is said to the player themselves, and whether they are a guest.
_AT_BOT_LIMIT = {
    (True, True): lazy(
        "You have {count} unfinished matches with bots, which is the limit for a guest. "
        "Finish or resign one first."
    ),
    (True, False): lazy(
        "You have {count} unfinished matches with bots, which is the limit. "
        "Finish or resign one first."
    ),
    (False, True): lazy(
        "{name} has {count} unfinished matches with bots, which is the limit for a guest."
    ),
    (False, False): lazy("{name} has {count} unfinished matches with bots, which is the limit."),
}


def join(
    match_id: str,
    player: Player,
    word: str = "",
    setup: Mapping[str, Any] | None = None,
    *,
    by_token: bool = False,
) -> MatchState:
    """Joining twice is no error, and takes one seat."""
    with changing(match_id) as change:
        if _is_unwelcome_at_rematch(change, player):
            fall_through(change, declined_by=player)  # To all, it looks as if somebody said no.
        elif not change.find_seat(player):
            _require_room(change)
            joining.check(change, player, by_token=by_token)
            if _has_bots(change):
                check_bot_limit(player)
            change.match.kept_for.remove(player)
            seat_player(change, player, word, setup, from_page=not by_token)
            start_if_full(change, present=player)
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
        require_host(change, host, _("Only the host can add a bot."))
        if not _has_bots(change):
            for player in [seat.player for seat in change.seats if seat.player]:
                check_bot_limit(player, is_asking=player == host)
        seat_bot(change, level)
        if len(change.seats) == change.match.size:
            _require_a_person(change)
        start_if_full(change, present=host)


def remove(match_id: str, host: Player | None, seat_id: int) -> None:
    with changing(match_id) as change:
        require_host(change, host, _("Only the host can remove a player."))
        seat = change.seat_with_id(seat_id)
        if seat.player and seat.player != host:
            change.match.removed.add(seat.player)
        unseat(change, seat)


def start_early(match_id: str, host: Player | None) -> None:
    with changing(match_id) as change:
        require_host(change, host, _("Only the host can start the game."))
        rules = change.match.rules
        if len(change.seats) not in rules.players:
            raise Invalid(
                _(
                    "{game} needs {count} players. Wait, or add a bot.",
                    game=rules.title,
                    count=rules.players[0],
                )
            )
        if kept := invited_to(change.match):
            raise Conflict(_("A seat is kept for {names}.", names=listed(kept)))
        _start(change, present=host)


def close_if_stale(match_id: str) -> None:
    with changing(match_id) as change:
        match = change.match
        closes_at = (match.moved_at or change.now) + _patience(match)
        if match.status == Status.OPEN and change.now >= closes_at:
            close(change)


def close(change: Change) -> None:
    """An open table."""
    if change.match.rematch_of:
        fall_through(change)
    else:
        ready_check.cancel(change)
        _empty(change)


def end_call(match_id: str) -> None:
    """Those who have not come lose their seats, so that the others wait no longer."""
    with changing(match_id) as change:
        absent = ready_check.absentees(change)
        if absent and change.match.is_arranged:
            ready_check.excuse(change, absent, Reason.OUT_OF_TIME)
            return
        for seat in absent:
            signals.call_missed.send(Match, change=change, seat=seat)
        if absent:
            unseat(change, *absent)


def keep_apart(player: Player) -> None:
    """Part the player from those at their open tables with whom they have come to have a block."""
    shared = Match.objects.filter(status=Status.OPEN, seats__player=player).filter(
        seats__player__in=blocks.blocked_ids(player)
    )
    for match_id in sorted(set(shared.values_list("pk", flat=True))):
        with suppress(NotFound), changing(match_id) as change:
            _part_blocked(change)


def check_bot_limit(player: Player, *, is_asking: bool = True) -> None:
    """Before the player gets one more match with the site's bots, whose thinking all share."""
    most = MAX_BOT_MATCHES_OF_A_GUEST if player.is_guest else MAX_BOT_MATCHES
    bots = Seat.objects.filter(match=OuterRef("match"), player=None)
    unfinished = player.seats.in_game().filter(match__status__in=(Status.OPEN, *RUNNING))
    # Nobody can finish a match whose game has been uninstalled.
    if unfinished.filter(Exists(bots), match__game__in=games.names()).count() < most:
        return
    raise TooFast(_AT_BOT_LIMIT[is_asking, player.is_guest].format(name=player, count=most), 60)


def seat_player(
    change: Change, player: Player, word: str, setup: Mapping[str, Any] | None, *, from_page: bool
) -> None:
    """Call `start_if_full` when all are seated."""
    _require_room(change)
    # A ban or a deletion holds this row, so it either finds the new seat or is found here.
    if not Player.objects.locked(player.pk).is_active:
        raise Forbidden(_("That account is closed or banned, so it cannot take a seat."))
    if player.is_guest:
        admission.check_guests_may_play()
    rated.keep_friendly(change.match, change.seats)
    word, brought = deal.check_word(word), _checked(change, setup)
    _sit(change, Seat(player=player, word=word, setup=brought, from_page=from_page))
    signals.player_seated.send(Match, change=change, player=player)


def seat_bot(change: Change, level: str, name: str = "") -> None:
    _require_room(change)
    kept = invited_to(change.match)
    if len(change.seats) + len(kept) >= change.match.size:
        raise Conflict(_("A seat is kept for {names}.", names=listed(kept)))
    if level not in games.LEVELS:
        raise Invalid(_("A bot's level is one of {levels}.", levels=", ".join(games.LEVELS)))
    name = name or bot_names.pick(seat.name for seat in change.seats)
    _sit(change, Seat(bot_level=level, bot_name=name))


def start_if_full(change: Change, *, present: Player | None) -> None:
    """`present` has just pressed a button, and so needs no call."""
    if len(change.seats) == change.match.size and not change.match.waits_for_host:
        _start(change, present)


def put_in_order(change: Change, seats: Sequence[Seat]) -> None:
    """Each word moves with its seat, as a record with a given order lists them by seat."""
    change.seats = list(seats)
    for arrival, seat in enumerate(seats):
        seat.arrival = arrival


def unseat(change: Change, *seats: Seat) -> None:
    """The next person hosts. With none left, the bots go too and the table closes.

    An organiser's table stays theirs, and stays open.
    """
    match = change.match
    if match.is_arranged:
        ready_check.excuse(change, seats, Reason.RESIGNED)
        return
    for seat in seats:
        change.unseat(seat)
    ready_check.cancel(change)
    people = [other.player_id for other in change.seats if other.player_id]
    if match.needs_everyone:
        fall_through(change)
    elif people or match.has_organiser:
        keep_open(change)
    if match.has_organiser:
        return
    if not people:
        _empty(change)
    elif match.host_id not in people:
        match.host_id = people[0]
        match.kept_for.clear()


def fall_through(change: Change, *, declined_by: Player | None = None) -> None:
    """Call off an open table that cannot have the players it was meant for."""
    match = change.match
    told = [seat.player for seat in change.seats if seat.player]
    if match.rematch_of:
        told += [player for player in invited_to(match) if player != declined_by]
        FORGET_REMATCH.schedule(match.rematch_of)
    signals.fell_through.send(Match, change=change, players=told)
    ready_check.cancel(change)
    match.kept_for.clear()
    turns.end(change, Ending.ABORTED)


def _is_unwelcome_at_rematch(change: Change, player: Player) -> bool:
    is_expected = bool(change.match.rematch_of) and player in invited_to(change.match)
    return is_expected and joining.is_kept_apart(change, player)


def _start(change: Change, present: Player | None) -> None:
    _require_a_person(change)
    # A block made in this very moment has not been seen by `keep_apart`.
    if not _part_blocked(change):
        CLOSE_STALE_TABLE.cancel(change.match.pk)
        ready_check.begin(change, present)


def _part_blocked(change: Change) -> bool:
    """The blocker leaves, unless they host. To the other, that is all that has happened."""
    if change.match.is_arranged:
        return False
    has_parted = False
    seats = {seat.player_id: seat for seat in change.seats if seat.player_id}
    for blocker, blocked in blocks.among(seats):
        if change.match.status == Status.OPEN and blocker in seats and blocked in seats:
            unseat(change, seats.pop(blocked if blocker == change.match.host_id else blocker))
            has_parted = True
    return has_parted


def _empty(change: Change) -> None:
    change.match.has_organiser = False
    for seat in list(change.seats):
        change.unseat(seat)


def _checked(change: Change, setup: Mapping[str, Any] | None) -> Setup | None:
    try:
        return change.match.rules.check_setup(setup)
    except games.SetupError as error:
        raise Invalid(str(error)) from error


def _sit(change: Change, seat: Seat) -> None:
    rated.check(change.match, [*change.seats, seat])
    change.sit(seat)
    if change.match.rematch_of and change.match.has_given_order and not change.match.waits_for_host:
        _sit_as_before(change)
    keep_open(change)


def _sit_as_before(change: Change) -> None:
    before = Seat.objects.filter(match=change.match.rematch_of)
    numbers = {seat.player_id or seat.bot_name: seat.index for seat in before}
    last = change.match.size
    put_in_order(
        change, sorted(change.seats, key=lambda it: numbers.get(it.player_id or it.bot_name, last))
    )


def keep_open(change: Change) -> None:
    change.match.moved_at = change.now
    CLOSE_STALE_TABLE.schedule(change.match.pk, change.now + _patience(change.match))


def _has_bots(change: Change) -> bool:
    return any(seat.player_id is None for seat in change.seats)


def _patience(match: Match) -> timedelta:
    """How long a table stays open after the last player came or went."""
    if match.pace != Pace.LIVE:
        return timedelta(days=3)
    return timedelta(minutes=5) if match.rematch_of else timedelta(hours=1)


def _require_a_person(change: Change) -> None:
    if not any(seat.player_id for seat in change.seats):
        raise Invalid(_("A match needs at least one person."))


def _require_room(change: Change) -> None:
    installed.require(change.match.game)
    if change.match.status == Status.PLAYING:
        raise Conflict(_("The last seat has been taken, and the game has started."))
    change.require(Status.OPEN)
    if len(change.seats) >= change.match.size:
        raise Conflict(_("The last seat has been taken, and the game is about to start."))


def require_host(change: Change, player: Player | None, refusal: str) -> None:
    if player is None or player.pk != change.match.host_id or change.match.is_arranged:
        raise Forbidden(refusal)
    change.require(Status.OPEN)

"""Makes the move that `automatic` found due. The thinking is done before the match is locked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.core.cache import cache
from django.utils import timezone

import games
from lobby.matches import automatic, experts, orders, seeded, states
from lobby.matches.change import EngineFailure, engine_call
from lobby.matches.models import MadeBy, Match, Pace, Seat, Status
from lobby.matches.writing import changing, report_failure
from lobby.refusals import Invalid, Unavailable
from lobby.work.tasks import BOTS

STAND_IN_LEVEL = "casual"
THOUGHT_KEPT_SECONDS = 120
"""An expert's move waits in the cache for its time. If it is lost, the expert thinks again."""


def move_if_due(match_id: str) -> None:
    match, seats = states.read(match_id)
    with _pausing_on_failure(match_id):
        for due_at, seat in automatic.due_seats(match, seats):
            move = None
            if experts.searches(match, seat) and not (move := cache.get(_thought(match, seat))):
                experts.start_thinking(match)
                return
            if due_at > timezone.now():
                _come_back(match, seats, due_at)
                return
            BOTS.await_turn()
            if move := move or _choose(match, seat):
                BOTS.await_turn()
                _make(match, seat, move)
                return


def think(match_id: str) -> None:
    """An expert begins at once, so that its pause includes its thinking."""
    match, seats = states.read(match_id)
    due = automatic.due_seats(match, seats)
    seat = next((it for _, it in due if experts.searches(match, it)), None)
    if seat is None:
        return
    with _pausing_on_failure(match_id):
        move = cache.get(_thought(match, seat)) or _choose(match, seat)
        due_at, first = due[0]
        experts.EXPERTS.await_turn()
        if move and first is seat and due_at <= timezone.now():
            _make(match, seat, move)
        else:
            cache.set(_thought(match, seat), move, THOUGHT_KEPT_SECONDS)
            _come_back(match, seats, due_at)


@contextmanager
def _pausing_on_failure(match_id: str) -> Iterator[None]:
    try:
        yield
    except (EngineFailure, Invalid) as error:
        report_failure(match_id, error)
    except Unavailable:
        pass  # The engine failed under the lock, and the match is paused.


def _thought(match: Match, seat: Seat) -> str:
    return f"thought:{match.pk}:{match.version}:{match.pace}:{seat.index}"


def _come_back(seen: Match, seats: Sequence[Seat], at: datetime) -> None:
    with changing(seen.pk) as change:
        if _timing(change.match, change.seats) == _timing(seen, seats):
            automatic.schedule(seen, at)
        else:  # A move, a request, an order or a clock that was set back has changed what is due.
            automatic.follow(change)


def _timing(match: Match, seats: Sequence[Seat]) -> tuple[object, ...]:
    return match.revision, match.moved_at, [seat.order_at for seat in seats]


def _choose(match: Match, seat: Seat) -> str | None:
    with engine_call():
        table = match.restore()
        if not seat.is_played_by_bot:
            must_wait = match.chosen_seed is not None and seeded.bots_go_first(table, seat.index)
            return None if must_wait else orders.move_for(seat, table)
        moves = table.legal_moves(seat.index)
        # Nobody is there to answer in a match by turn, and a stand-in should be quick.
        if match.pace == Pace.TURN or seat.player_id:
            moves = [move for move in moves if not table.game.asks_others(move)]
        if not experts.searches(match, seat):
            seed = seeded.seed_of_bot(match, table, seat.index)
            bot = games.bot(match.game, seat.bot_level or STAND_IN_LEVEL, seed)
            return bot.choose(table.typed_view(seat.index), moves)
    return experts.choose(match, seat, table, moves)


def _make(seen: Match, seat: Seat, move: str) -> None:
    with changing(seen.pk) as change:
        now = change.seat_with_id(seat.pk)
        is_same = _grounds(change.match, now) == _grounds(seen, seat)
        if not is_same or change.match.status != Status.PLAYING:
            automatic.follow(change)  # Think again, about the match as it now stands.
        elif seat.is_played_by_bot:
            change.play(now, move, MadeBy.STAND_IN if seat.player_id else MadeBy.BOT)
        else:
            orders.carry_out(change, now, move)


def _grounds(match: Match, seat: Seat) -> tuple[object, ...]:
    return match.version, match.proposal, seat.is_played_by_bot, seat.orders, seat.order_at

"""Makes the move that `automatic` found due. The thinking is done before the match is locked."""

from django.utils import timezone

import games
from lobby.matches import automatic, seeded, states
from lobby.matches.change import EngineFailure, engine_call
from lobby.matches.models import MadeBy, Match, Pace, Seat, Status
from lobby.matches.writing import changing, report_failure
from lobby.refusals import Invalid, Unavailable
from lobby.work.tasks import BOTS

STAND_IN_LEVEL = "casual"


def move_if_due(match_id: str) -> None:
    match, seats = states.read(match_id)
    for due_at, seat in automatic.due_seats(match, seats):
        if due_at > timezone.now():
            with changing(match_id) as change:
                if _timing(change.match) == _timing(match):
                    automatic.schedule(match, due_at)
                else:  # A move, a request or a clock that was set back has changed what is due.
                    automatic.follow(change)
            return
        try:
            BOTS.await_turn()
            with engine_call():
                move = _choose(match, seat, match.restore())
            if move is not None:
                BOTS.await_turn()
                _make(match, seat, move)
                return
        except (EngineFailure, Invalid) as error:
            report_failure(match_id, error)
            return
        except Unavailable:
            return  # The engine failed under the lock, and the match is paused.


def _timing(match: Match) -> tuple[object, ...]:
    return match.version, match.moved_at, match.proposal


def _choose(match: Match, seat: Seat, table: games.Table) -> str | None:
    view, moves = table.typed_view(seat.index), table.legal_moves(seat.index)
    if not seat.is_played_by_bot:
        return table.game.forced_move(view, moves)
    # Nobody is there to answer in a match by turn, and a stand-in should be quick.
    if match.pace == Pace.TURN or seat.player_id:
        moves = [move for move in moves if not table.game.asks_others(move)]
    seed = seeded.seed_of_bot(match, table, seat.index)
    return games.bot(match.game, seat.bot_level or STAND_IN_LEVEL, seed).choose(view, moves)


def _make(seen: Match, seat: Seat, move: str) -> None:
    with changing(seen.pk) as change:
        now = change.seat_with_id(seat.pk)
        is_same = (change.match.version, change.match.proposal, now.is_played_by_bot) == (
            seen.version,
            seen.proposal,
            seat.is_played_by_bot,
        )
        if not is_same or change.match.status != Status.PLAYING:
            automatic.follow(change)  # Think again, about the match as it now stands.
            return
        made_by = MadeBy.STAND_IN if seat.is_played_by_bot else MadeBy.FORCED
        change.play(now, move, made_by if seat.player_id else MadeBy.BOT)

"""Keeps the seats in step with the table: whose turn it is, and how the match ended."""

from games.core.places import with_absent_last
from lobby.matches import outcomes
from lobby.matches.change import Change, engine_call
from lobby.matches.models import RUNNING, Ending, StandIn, Status


def follow(change: Change) -> None:
    has_just_started = change.status_before == Status.OPEN and change.match.started_at
    if change.moves or has_just_started:
        read_table(change)
    if change.match.status in RUNNING and not (_has_people(change) or _awaits_a_return(change)):
        end(change, Ending.ABORTED)


def end(change: Change, ending: Ending, result: list[int] | None = None) -> None:
    match = change.match
    match.status = Status.FINISHED if result else Status.ABORTED
    match.ending = ending
    match.ended_at = match.ended_at or change.now
    match.proposal, match.pause_ends_at = "", None
    for seat in change.seats:
        seat.place = result[seat.index] if result else None
        seat.may_act = seat.on_turn = seat.has_offer = False
    outcomes.decide(ending, change.seats)


def read_table(change: Change) -> None:
    table = change.table
    with engine_call():
        waiting_for, must_act, result = table.waiting_for(), table.must_act(), table.result
        offered_to = table.offered_to()
        change.match.snapshot = table.dump_json()
    for seat in change.seats:
        if seat.index in waiting_for and not seat.may_act:
            seat.fresh_from = change.match.version
        seat.may_act = seat.index in waiting_for
        seat.on_turn = seat.index in must_act
        seat.has_offer = seat.index in offered_to
        seat.has_left = seat.index in table.state.left
        if seat.index in table.state.knocked_out and not seat.is_knocked_out:
            seat.knocked_out_at = change.match.version
    absent = [seat.index for seat in change.seats if seat.stand_in]
    if result and (not absent or _has_people(change)):
        end(change, Ending.PLAYED, with_absent_last(result, absent, table.state.left))
    elif result:
        end(change, Ending.ABORTED)  # A bot that stands in wins nothing for its player.


def _awaits_a_return(change: Change) -> bool:
    """With nobody there the bots stop, so the match keeps until the ban is over."""
    return any(seat.stand_in == StandIn.BANNED and seat.is_in_game for seat in change.seats)


def _has_people(change: Change) -> bool:
    return any(seat.has_stayed for seat in change.seats)

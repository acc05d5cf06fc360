"""A state built from a view, on which a bot can try moves with the real rules."""

from copy import copy

from msgspec.structs import asdict, replace

from games.core.chance import Chance
from games.gwent.cards import ROWS
from games.gwent.moves import Choose, Move, Pass
from games.gwent.rules import apply
from games.gwent.state import Side, State, Unit
from games.gwent.view import View

_UNSEEN = "plain1"


def imagine(view: View) -> State:
    """The match as the seat sees it, with a blank for each card that it cannot see."""
    sides = [_side(view, seat) for seat in (0, 1)]
    return State(
        players=2,
        rules_version=view.rules_version,
        sides=sides,
        starter=view.starter,
        turn=view.ally,
        round=view.round,
        results=list(view.rounds),
        units_made=max((unit.id for side in sides for unit in side.units), default=0),
    )


def after(state: State, move: Move, chance: Chance) -> State:
    """A copy of the state once the seat on turn has taken this turn."""
    seat = state.turn
    future = replace(state, sides=[_copy(side) for side in state.sides], results=state.results[:])
    apply(future, seat, move, chance)
    if offered := future.sides[seat].offered:
        apply(future, seat, Choose(offered[0]), chance)
    return future


def closing_lead(state: State, round_number: int, seat: int, chance: Chance) -> int:
    """The lead that the round ends with if the seat, which is the last one in it, passes now."""
    if len(state.results) < round_number:
        state = after(state, Pass(), chance)
    scores = state.results[round_number - 1].scores
    return scores[seat] - scores[1 - seat]


def _side(view: View, seat: int) -> Side:
    is_own = seat == view.seat
    return Side(
        hand=list(view.hand) if is_own else [_UNSEEN] * view.hand_sizes[seat],
        deck=list(view.deck) if is_own else [_UNSEEN] * view.deck_sizes[seat],
        leader=view.leaders[seat],
        leader_used=view.leaders_used[seat],
        graveyard=list(view.graveyards[seat]),
        rows={
            row: [Unit(seat=seat, row=row, **asdict(unit)) for unit in view.rows[seat][row]]
            for row in ROWS
        },
        weather=dict(view.weather[seat]),
        passed=view.passed[seat],
    )


def _copy(side: Side) -> Side:
    return replace(
        side,
        hand=side.hand[:],
        deck=side.deck[:],
        graveyard=side.graveyard[:],
        rows={row: [copy(unit) for unit in units] for row, units in side.rows.items()},
        weather=dict(side.weather),
    )

"""Whose turn it is, and how the game ends."""

from games.catan.events.building import Stalled, TurnBegan, Won
from games.catan.moves import End
from games.catan.state import State
from games.core.chance import Chance
from games.core.events import Event

STALLED_ROUNDS = 50
FEWEST_FOR_PAIRS = 5
PAIRED_PLACE = 3
"""The paired turn is for the player this many places to the roller's left."""


def waiting_for(state: State) -> list[int]:
    if (offer := state.offer) is not None:
        # The maker never answers, and so is among these. A loop is quicker than a comprehension.
        waiting = []
        for seat, answer in enumerate(offer.answers):
            if answer is None and seat not in state.left:
                waiting.append(seat)
        return _asked(waiting, state.turn, offer.to) if offer.to else waiting
    if state.phase == "discard":
        return [seat for seat, player in enumerate(state.seats) if player.owes]
    return [state.turn]


def _asked(seats: list[int], maker: int, to: tuple[int, ...]) -> list[int]:
    return [seat for seat in seats if seat == maker or seat in to]


def next_placement(state: State) -> list[Event]:
    if not state.placements:
        state.turns_passed = state.remaining[0]
        state.last_progress = state.turns_passed - 1
        return _begin_turn(state, state.turns_passed)
    state.turn, state.phase = state.placements.pop(0), "setup_settlement"
    return []


def end(state: State, seat: int, move: End, chance: Chance) -> list[Event]:
    return next_turn(state)


def next_turn(state: State) -> list[Event]:
    if not state.paired and state.players - len(state.left) >= FEWEST_FOR_PAIRS:
        return _begin_turn(state, _paired_with(state, state.turn), paired=True)
    state.turns_passed += 1
    while state.turns_passed % state.players in state.left:
        state.turns_passed += 1
    events = _begin_turn(state, state.turns_passed % state.players)
    if not state.over and state.turns_passed - state.last_progress > STALLED_ROUNDS * state.players:
        state.over = True
        return [Stalled(STALLED_ROUNDS)]
    return events


def _paired_with(state: State, roller: int) -> int:
    to_the_left = sorted(state.remaining, key=lambda seat: (seat - roller - 1) % state.players)
    return to_the_left[PAIRED_PLACE - 1]


def _begin_turn(state: State, seat: int, *, paired: bool = False) -> list[Event]:
    state.turn = seat
    state.paired = state.rolled = paired
    state.phase = "main" if paired else "roll"
    state.card_played = False
    state.new_cards = state.free_roads = 0
    state.turn_offers = []
    return [TurnBegan(seat, paired), *check_for_win(state)]


def check_for_win(state: State) -> list[Event]:
    """Only the player on turn can win."""
    seat = state.turn
    points = state.points(seat)
    if points < state.points_to_win or state.over or seat in state.left:
        return []
    state.over, state.winner = True, seat
    return [Won(seat, points, points - state.shown_points(seat))]

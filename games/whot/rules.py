"""What each move does."""

from games.core.chance import Chance
from games.core.events import Event
from games.core.shedding.events import Skipped
from games.whot import knockout
from games.whot.events import Called, DrawReason, Drew, Ended, Ending, Laid, Reshuffled, Returned
from games.whot.moves import Move, Play
from games.whot.state import PICKS, Call, State

UNANNOUNCED_PENALTY = 2


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    if isinstance(move, Play):
        events = _play(state, seat, move, chance)
    else:
        events = _go_to_market(state, seat, chance)
    if not state.hands[seat]:
        events += _end_round(state, "out", chance)
    elif state.house.tender and not state.stock and any(isinstance(e, Drew) for e in events):
        events += _end_round(state, "tender", chance)
    elif state.passes and state.passes >= len(state.remaining):
        events += _end_round(state, "blocked", chance)
    return events


def leave(state: State, seat: int, chance: Chance) -> list[Event]:
    returned = Returned(seat, state.put_back(seat, chance))
    if state.turn == seat:
        _end_turn(state)
    return [_end(state, "left")] if state.over else [returned]


def _go_to_market(state: State, seat: int, chance: Chance) -> list[Event]:
    state.passes = 0 if state.can_draw else state.passes + 1
    if state.pick:
        events = _draw(state, seat, state.pick, "pick", chance)
    else:
        if shape := state.request or state.top.shape:
            state.lacks[seat].note_lack(shape)
        events = _draw(state, seat, 1, "market", chance)
    _end_turn(state)
    return events


def _play(state: State, seat: int, move: Play, chance: Chance) -> list[Event]:
    card, second, house, owed = move.card, move.second, state.house, state.pick
    events: list[Event] = [Laid(seat, card, move.request, owed > 0, second)]
    state.lay(seat, card, card.shape)
    if second:
        state.lay(seat, second, second.shape)
    state.request = move.request
    _end_turn(state)

    if not state.hands[seat]:
        if house.finish_on_special or not house.is_special(card):
            return events
        events += _draw(state, seat, 1, "special_finish", chance)
    elif move.last:
        events.append(Called(seat, Call.LAST_CARD))
    elif house.last_card and len(state.hands[seat]) == 1:
        events += _draw(state, seat, UNANNOUNCED_PENALTY, "unannounced", chance)

    if call := house.call_of(card):
        events += _carry_out(state, seat, call, owed, chance)
    return events


def _carry_out(state: State, seat: int, call: Call, owed: int, chance: Chance) -> list[Event]:
    """The turn has already passed to the next player."""
    target = state.turn
    if call in PICKS:
        state.pick = PICKS[call] + (owed if state.house.stack else 0)
        return [Called(seat, call, target, state.pick)]
    if call is Call.SUSPENSION:
        state.turn = state.seat_after(target)
        return [Called(seat, call, target), Skipped(target)]
    events: list[Event] = [Called(seat, call)]
    if call is Call.HOLD_ON:
        state.turn, state.hold_on = seat, True
        return events
    while target != seat:
        events += _draw(state, target, 1, "general_market", chance)
        target = state.seat_after(target)
    if state.house.again_after_market:
        state.turn = seat
    return events


def _draw(state: State, seat: int, count: int, why: DrawReason, chance: Chance) -> list[Event]:
    events: list[Event] = []
    if len(state.stock) < count and len(state.pile) > 1 and not state.house.tender:
        events.append(Reshuffled(state.restock(chance)))
    cards = state.draw(seat, count)
    events.append(Drew(seat, len(cards), why, cards))
    return events


def _end_turn(state: State) -> None:
    state.pick, state.hold_on = 0, False
    state.turn = state.seat_after(state.turn)


def _end_round(state: State, reason: Ending, chance: Chance) -> list[Event]:
    if state.house.knockout:
        return knockout.end_round(state, reason, chance)
    return [_end(state, reason)]


def _end(state: State, reason: Ending) -> Ended:
    state.over = True
    held = state.totals()
    lowest = min(points for points in held if points is not None)
    winners = tuple(seat for seat, points in enumerate(held) if points == lowest)
    return Ended(winners, reason, tuple(held))

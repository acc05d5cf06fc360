"""What each move does."""

from games.core.chance import Chance
from games.core.events import Event
from games.core.shedding.events import Skipped
from games.nou.cards import KING, QUEEN, Card
from games.nou.events import (
    Attacked,
    Drew,
    Ended,
    Ending,
    Laid,
    Lapsed,
    Passed,
    Reshuffled,
    Returned,
    Reversed,
)
from games.nou.legality import can_play
from games.nou.moves import ACCEPT, TAKE, Move, Play
from games.nou.state import SPARE_TAKES, State


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    if isinstance(move, Play):
        return _play(state, seat, move)
    if move is TAKE:
        return _take(state, seat, chance)
    if move is ACCEPT:
        return _accept(state, seat, chance)
    return _pass(state, seat)


def leave(state: State, seat: int, chance: Chance) -> list[Event]:
    events: list[Event] = [Returned(seat, state.put_back(seat, chance))]
    if state.turn == seat:
        if state.attack:
            events.append(Lapsed(_end_attack(state)))
        _end_turn(state)
    return [_end(state, "left")] if state.over else events


def _play(state: State, seat: int, move: Play) -> list[Event]:
    card = move.card
    state.lay(seat, card, card.suit)
    if state.taken:  # The taking stopped at the first card that could be laid, as a rule.
        state.lacks[seat].note_lack(state.suit)
    state.suit = move.suit
    laid = Laid(seat, card, move.names)
    if not state.hands[seat]:
        _end_attack(state)
        return [laid, _end(state, "out")]

    events: list[Event] = [laid]
    if card.rank == QUEEN:
        state.direction = -state.direction
        events.append(Reversed(state.direction))
    _end_turn(state)
    if card.rank == KING:
        events.append(Skipped(state.turn))
        _end_turn(state)
    elif card.attack or state.attack:
        events.append(_send_attack(state, seat, card))
    return events


def _send_attack(state: State, seat: int, card: Card) -> Event:
    """It falls on the seat now on turn, which after a queen is the seat that sent it."""
    sent_back = card.rank == QUEEN
    if sent_back and state.attacker in state.left:
        return Lapsed(_end_attack(state))
    state.attack += card.attack
    state.attacker = seat
    return Attacked(seat, state.turn, state.attack, sent_back)


def _take(state: State, seat: int, chance: Chance) -> list[Event]:
    if can_play(state, seat):
        state.spare_takes -= 1
    state.taken += 1
    state.lacks[seat].note_lack(state.suit)
    events = _restock_for(state, 1, chance)
    events.append(Drew(seat, 1, "take", state.draw(seat, 1)))
    return events


def _accept(state: State, seat: int, chance: Chance) -> list[Event]:
    total = _end_attack(state)
    events = _restock_for(state, total, chance)
    cards = state.draw(seat, total)
    _end_turn(state)
    return [*events, Drew(seat, len(cards), "attack", cards)]


def _pass(state: State, seat: int) -> list[Event]:
    state.passes += 1
    _end_turn(state)
    if state.passes >= len(state.remaining):
        return [Passed(seat), _end(state, "blocked")]
    return [Passed(seat)]


def _restock_for(state: State, count: int, chance: Chance) -> list[Event]:
    if len(state.stock) < count and len(state.pile) > 1:
        return [Reshuffled(state.restock(chance))]
    return []


def _end_attack(state: State) -> int:
    total, state.attack, state.attacker = state.attack, 0, None
    return total


def _end_turn(state: State) -> None:
    state.taken, state.spare_takes = 0, SPARE_TAKES
    state.turn = state.seat_after(state.turn)


def _end(state: State, reason: Ending) -> Ended:
    state.over = True
    held = {seat: len(state.hands[seat]) for seat in state.remaining}
    return Ended(tuple(seat for seat in held if held[seat] == min(held.values())), reason)

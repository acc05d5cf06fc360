"""Which moves are legal, and why the others are not."""

from functools import cache

import msgspec

from games.core.words import listed, one
from games.whot.cards import WHOT, Card, Shape
from games.whot.moves import MARKET, PLAYS, PLAYS_WITH_LAST, Move, Play
from games.whot.state import State
from games.whot.view import View


class Demand(msgspec.Struct, frozen=True, gc=False):
    """What may be laid: a card of this shape, a card of this number, a Whot."""

    shape: Shape | None
    number: int | None
    whot: bool = True
    anything: bool = False

    def admits(self, card: Card) -> bool:
        if card is WHOT:
            return self.whot
        return self.anything or card.shape is self.shape or card.number == self.number

    def in_words(self) -> list[str]:
        if self.anything:
            return ["any card"]
        kinds = (
            self.shape and f"a {self.shape}",
            self.number and one(self.number),
            self.whot and "a Whot",
        )
        return [kind for kind in kinds if kind]


def demand(state: State | View) -> Demand:
    top, house = state.top, state.house
    if state.pick:
        return Demand(None, top.number if house.defend else None, house.whot_defends)
    if state.request:
        return Demand(state.request, None)
    if top is WHOT:  # Only a position can have one that asked for nothing.
        return Demand(None, None, anything=True)
    if state.hold_on and not house.hold_on_any:
        return Demand(top.shape, None)
    return Demand(top.shape, top.number)


@cache
def cards_meeting(wanted: Demand) -> frozenset[Card]:
    return frozenset(filter(wanted.admits, Card))


def is_going_down_to_one(state: State, seat: int) -> bool:
    """Whether the next card that this seat lays calls for "Last card!"."""
    return state.house.last_card and len(state.hands[seat]) == 2


def legal_moves(state: State, seat: int) -> list[str]:
    allowed = cards_meeting(demand(state))
    plays = PLAYS_WITH_LAST if is_going_down_to_one(state, seat) else PLAYS
    moves: list[str] = []
    previous = None
    for card in state.hands[seat]:
        if card in allowed and card is not previous:  # Equal cards lie side by side.
            moves += plays[card]
            previous = card
    moves.append(MARKET.text)
    return moves


def refusal(state: State, seat: int, move: Move) -> str | None:
    if not isinstance(move, Play):
        return None
    card = move.card
    if card not in state.hands[seat]:
        return f"You do not hold {card.words}."
    if not demand(state).admits(card):
        return _mismatch(state, card)
    if card is WHOT and not move.request:
        return "Say which shape you ask for, as in “whot star”."
    if move.last and not is_going_down_to_one(state, seat):
        if state.house.last_card:
            return "Say “last” only when the move leaves you with one card."
        return "The last card is not announced at this table. Leave out “last”."
    return None


def _mismatch(state: State, card: Card) -> str:
    kinds = demand(state).in_words()
    if state.pick and not kinds:
        return f"A pick cannot be defended at this table. Go to market for {state.pick} cards."
    wanted = listed(kinds, "or")
    if state.pick:
        return f"Pick {state.pick} from the market, or defend with {wanted}."
    if state.request:
        why = f"A {state.request} was asked for."
    elif state.hold_on:
        why = f"You called hold on with {state.top.words}."
    else:
        why = f"The {card} does not match {state.top.words}."
    return f"{why} Play {wanted}, or go to market."

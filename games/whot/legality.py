"""Which moves are legal, and why the others are not."""

from functools import cache

import msgspec

from games.core.i18n import _, pgettext
from games.core.shedding.words import a_number, card_count, not_held
from games.core.words import listed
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
            return [pgettext("accusative", "any card")]
        kinds = (
            self.shape and self.shape.one,
            self.number and a_number(self.number),
            self.whot and WHOT.words,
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
        return not_held(card.words, is_one_card=card is not WHOT)
    if not demand(state).admits(card):
        return _mismatch(state, card)
    if card is WHOT and not move.request:
        return _("Say which shape you ask for, as in “whot star”.")
    if move.last and not is_going_down_to_one(state, seat):
        if state.house.last_card:
            return _("Say “last” only when the move leaves you with one card.")
        return _("The last card is not announced at this table. Leave out “last”.")
    return None


def _mismatch(state: State, card: Card) -> str:
    kinds = demand(state).in_words()
    if state.pick and not kinds:
        why = _("A pick cannot be defended at this table. Go to market for {cards}.")
        return why.format(cards=card_count(state.pick))
    wanted = listed(kinds, "or")
    if state.pick:
        why = _("Pick {count} from the market, or defend with {wanted}.")
        return why.format(count=state.pick, wanted=wanted)
    if state.request:
        why = asked_for(state.request)
    elif state.hold_on:
        why = _("You called hold on with {card}.", card=state.top.words)
    else:
        why = _("The {card} does not match {top}.", card=card.label, top=state.top.words)
    advice = _("Play {wanted}, or go to market.", wanted=wanted)
    return f"{why} {advice}"


def asked_for(shape: Shape) -> str:
    return _("A {shape} was asked for.", shape=shape.words)

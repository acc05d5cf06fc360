"""Which moves are legal, and why the others are not."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

import msgspec

from games.core.i18n import _, pgettext
from games.core.shedding.words import a_number, card_count, not_held
from games.core.words import listed
from games.whot.cards import WHOT, Card, Shape
from games.whot.moves import DOUBLES, MARKET, PLAYS, PLAYS_WITH_LAST, Move, Play
from games.whot.state import HouseRules, State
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

    def in_words(self, house: HouseRules) -> list[str]:
        if self.anything:
            return [pgettext("accusative", "any card")]
        kinds = (
            self.shape and self.shape.one,
            self.number and a_number(self.number),
            self.whot and house.whots and WHOT.words,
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


def is_going_down_to_one(state: State, seat: int, cards: int = 1) -> bool:
    """Whether laying this many cards calls for "Last card!"."""
    return state.house.last_card and len(state.hands[seat]) == cards + 1


def doubles_in(
    hand: Sequence[Card], allowed: frozenset[Card], house: HouseRules
) -> list[tuple[Card, Card]]:
    """Each pair that may be laid, in the order of laying."""
    by_number: dict[int, list[Card]] = {}
    for card in hand:
        if not house.is_special(card):
            by_number.setdefault(card.number, []).append(card)
    pairs = (pair for cards in by_number.values() for pair in permutations(cards, 2))
    return list(dict.fromkeys(pair for pair in pairs if pair[0] in allowed))


def legal_moves(state: State, seat: int) -> list[str]:
    allowed = cards_meeting(demand(state))
    plays = PLAYS_WITH_LAST if is_going_down_to_one(state, seat) else PLAYS
    moves: list[str] = []
    previous = None
    for card in state.hands[seat]:
        if card in allowed and card is not previous:  # Equal cards lie side by side.
            moves += plays[card]
            previous = card
    if state.house.doubles:
        forms = (True, False) if is_going_down_to_one(state, seat, 2) else (False,)
        pairs = doubles_in(state.hands[seat], allowed, state.house)
        moves += [DOUBLES[card, second, last].text for card, second in pairs for last in forms]
    moves.append(MARKET.text)
    return moves


def refusal(state: State, seat: int, move: Move) -> str | None:
    if not isinstance(move, Play):
        return None
    card = move.card
    if card not in state.hands[seat]:
        return not_held(card.words, is_one_card=card is not WHOT)
    if move.second and (why := _no_double(state, seat, card, move.second)):
        return why
    if not demand(state).admits(card):
        return _mismatch(state, card)
    if card is WHOT and not move.request:
        return _("Say which shape you ask for, as in “whot star”.")
    if move.last and not is_going_down_to_one(state, seat, len(move.cards)):
        if state.house.last_card:
            return _("Say “last” only when the move leaves you with one card.")
        return _("The last card is not announced at this table. Leave out “last”.")
    return None


def _no_double(state: State, seat: int, card: Card, second: Card) -> str | None:
    if not state.house.doubles:
        return _("Doubles are not played at this table. Play one card.")
    if WHOT in (card, second):
        return _("A Whot cannot be part of a double.")
    if card.number != second.number:
        return _("The cards of a double must have the same number.")
    if call := state.house.call_of(card):
        why = _("The {number} calls “{call}” at this table, so it is played alone.")
        return why.format(number=card.number, call=call.words)
    if second not in state.hands[seat]:
        return not_held(second.words, is_one_card=True)
    if second is card and state.hands[seat].count(card) < 2:
        return _("You hold {card} only once.", card=card.words)
    if demand(state).admits(second) and not demand(state).admits(card):
        return _("The first card of a double must match. Start with {card}.", card=second.words)
    return None


def _mismatch(state: State, card: Card) -> str:
    kinds = demand(state).in_words(state.house)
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

"""Trade between players. No refusal here looks at any hand but the mover's own.

While an offer is open no other move is made, so goods that were held on answering still are.
"""

from operator import mul

from games.catan import goods
from games.catan.events.trade import Answered, Countered, Offered, Retracted, Traded, Withdrawn
from games.catan.goods import by_name
from games.catan.moves import Accept, Confirm, CounterOffer, Decline, Offer, Retract, Withdraw
from games.catan.state import Answer, OpenOffer, State, Terms
from games.catan.words import (
    shortfall,
)
from games.core.chance import Chance
from games.core.events import Event
from games.core.i18n import Text, _, lazy

OFFERS_A_TURN = 10
RETRACTIONS_AN_OFFER = 3
"""For each player. Without a limit, one could stall the maker and use up the match's moves."""
_DECLINED = Answer("decline")
_TRADE_NEEDS = lazy("This trade needs {needed}; you have {held}.")


def offer_refusal(state: State, seat: int, move: Offer) -> Text | None:
    if state.paired:
        return _("In a paired turn you can trade with the bank, but not with players.")
    if len(state.turn_offers) == OFFERS_A_TURN:
        return _("You can make at most {most} offers in a turn.", most=OFFERS_A_TURN)
    for other in move.to:
        if other == seat or other not in state.remaining:
            return _("Seat {seat} is not one of your opponents in this game.", seat=other)
    if not any(move.terms.give):
        if not any(move.terms.take):
            return _("Only one side of an offer can be “any”.")
        if not any(state.seats[seat].hand):
            return _("You have no card to give.")
    return _terms_refusal(state, seat, move.terms)


def answer_refusal(state: State, seat: int, move: Accept | Decline | CounterOffer) -> Text | None:
    offer = _open(state)
    if seat == state.turn:
        return _("You cannot answer your own offer. Confirm it with someone, or withdraw it.")
    if move.offer != offer.number:
        return _stale(move.offer, offer)
    if offer.answers[seat]:
        return _("It is not your turn: you have answered. Take your answer back to give another.")
    if isinstance(move, Decline):
        return None
    if isinstance(move, Accept):
        if offer.terms.is_open_ended:
            return _("An offer with “any” cannot be accepted. Counter it with the cards you mean.")
        return shortfall(_TRADE_NEEDS, offer.terms.take, state.seats[seat].hand)
    if move.terms.is_open_ended:
        return _("A counter must name the cards on both sides.")
    return _terms_refusal(state, seat, move.terms)


def retract_refusal(state: State, seat: int, move: Retract) -> Text | None:
    offer = _open(state)
    if move.offer != offer.number:
        return _stale(move.offer, offer)
    return None if offer.answers[seat] else _("You have no answer to take back.")


def retractions(state: State, seat: int) -> list[str]:
    offer = state.offer
    if offer and offer.answers[seat] and offer.retracted.count(seat) < RETRACTIONS_AN_OFFER:
        return [str(Retract(offer.number))]
    return []


def confirm_refusal(state: State, seat: int, move: Confirm) -> Text | None:
    offer = _open(state)
    if seat != state.turn:
        return _("Only the player who made the offer can confirm it.")
    if move.offer != offer.number:
        return _stale(move.offer, offer)
    answer = offer.answers[move.partner] if move.partner < state.players else None
    if answer is None or answer.terms is None:
        return _("You can trade only with a player who accepted or countered.")
    return shortfall(_TRADE_NEEDS, answer.terms.take, state.seats[seat].hand)


def withdraw_refusal(state: State, seat: int, move: Withdraw) -> Text | None:
    return None if seat == state.turn else _("Only the player who made the offer can withdraw it.")


def make(state: State, seat: int, move: Offer, chance: Chance) -> list[Event]:
    state.offers_made += 1
    state.turn_offers.append(move.terms)
    state.offer = OpenOffer(state.offers_made, move.terms, [None] * state.players, to=move.to)
    state.phase = "offer"
    give, take = by_name(move.terms.give), by_name(move.terms.take)
    return [Offered(seat, give, take, state.offers_made, list(move.to))]


def accept(state: State, seat: int, move: Accept, chance: Chance) -> list[Event]:
    offer = _open(state)
    offer.answers[seat] = Answer("accept", offer.terms.reversed())
    return [Answered(seat, move.offer, accepted=True)]


def decline(state: State, seat: int, move: Decline, chance: Chance) -> list[Event]:
    _open(state).answers[seat] = _DECLINED
    return [Answered(seat, move.offer, accepted=False)]


def counter(state: State, seat: int, move: CounterOffer, chance: Chance) -> list[Event]:
    _open(state).answers[seat] = Answer("counter", move.terms)
    return [Countered(seat, by_name(move.terms.give), by_name(move.terms.take), move.offer)]


def retract(state: State, seat: int, move: Retract, chance: Chance) -> list[Event]:
    offer = _open(state)
    offer.answers[seat] = None
    offer.retracted.append(seat)
    return [Retracted(seat, move.offer)]


def confirm(state: State, seat: int, move: Confirm, chance: Chance) -> list[Event]:
    answer = _open(state).answers[move.partner]
    assert answer is not None
    assert answer.terms is not None
    terms = answer.terms.reversed()
    own, theirs = state.seats[seat].hand, state.seats[move.partner].hand
    goods.transfer(terms.give, own, theirs)
    goods.transfer(terms.take, theirs, own)
    close(state)
    return [Traded(seat, by_name(terms.give), by_name(terms.take), move.offer, move.partner)]


def withdraw(state: State, seat: int, move: Withdraw, chance: Chance) -> list[Event]:
    number = _open(state).number
    close(state)
    return [Withdrawn(seat, number)]


def close(state: State) -> None:
    state.offer, state.phase = None, "main"


def _open(state: State) -> OpenOffer:
    assert state.offer is not None
    return state.offer


def _stale(number: int, offer: OpenOffer) -> str:
    return _(
        "Offer {stale} is not open. The one on the table is offer {number}.",
        stale=number,
        number=offer.number,
    )


def _terms_refusal(state: State, seat: int, terms: Terms) -> Text | None:
    if any(map(mul, terms.give, terms.take)):
        return _("No resource can be on both sides of a trade.")
    return shortfall(_TRADE_NEEDS, terms.give, state.seats[seat].hand)
